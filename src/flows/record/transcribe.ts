import { isPermissionPrompt } from "../../agent/risk/apps.ts";
import type { FlowPoint, FlowStep, Selector } from "../../core/flow.ts";
import type { Recording } from "../../core/records/flow-records.ts";
import { maxCoordinate, type Point } from "../../core/geometry.ts";
import type { RecordedInput, RecordedTarget, Place } from "../../core/records/recorded-input.ts";
import { note } from "../../core/messages/notes.ts";
import { hiddenText } from "../../core/step-action.ts";
import { countOf } from "../controls.ts";
import { describePattern } from "../syntax/pattern.ts";
import { keyOf } from "../recordings.ts";
import { asFlowText } from "../syntax/text.ts";
import { recordingOfLook } from "./end-checks.ts";
import { textsEnteredBy } from "./moments.ts";
import {
  launchedBy,
  type EventOrigin,
  type FlowEvent,
  type Input,
  type PlannedReading,
} from "./recorded-events.ts";
import type { ParameterNames } from "./parameters.ts";
import { withRows } from "./rows.ts";
import { leadsToSearch, searchBefore, searchUntil } from "./searches.ts";

export interface Transcript {
  steps: FlowStep[];
  /** Their pictures still belong to the session. */
  recordings: Recording[];
}

/** The event that each step stands for. A search has the event of the step that it prepares. */
export type Sources = Map<FlowStep, FlowEvent>;

/** What only a whole session's task can tell about the values in it. */
interface TaskValues {
  stepFor(reading: PlannedReading): FlowStep;
  /** Whether a typed text is neither given by the task nor read by the flow. */
  isOwnText(text: string): boolean;
}

const touchCommands = {
  tap: "tapOn",
  type: "tapOn",
  double_tap: "doubleTapOn",
  long_press: "longPressOn",
} as const;
/** A drag this slow makes a list stop where the finger does, as it did in the recorded scroll. */
const dragMs = 1000;

/** Writes each event as a step, with the recording that a replay goes by. */
export function transcribe(
  given: readonly FlowEvent[],
  names: ParameterNames,
  appId: string | null,
  values?: TaskValues,
  namesApps = false,
): Transcript & { sources: Sources } {
  const events = withRows(given);
  const steps: FlowStep[] = [];
  const recordings: Recording[] = [];
  const launched = new Set<string>();
  const sources: Sources = new Map();
  for (const [index, event] of events.entries()) {
    const add = (step: FlowStep): void => {
      for (const each of [...searchBefore(step, events.slice(0, index)), step]) {
        steps.push(each);
        sources.set(each, given[index] ?? event);
      }
    };
    const app = launchedBy(event);
    if (event.kind === "reading") {
      const step = values?.stepFor(event.reading);
      if (!step) continue;
      add(step);
      recordings.push(recordingOfLook(step, event.place, event.picture));
      continue;
    }
    if (event.kind !== "input") {
      add(stepWithoutInput(event, names));
      continue;
    }
    if (leadsToSearch(events, index)) continue;
    // Coming back to an app must not restart it.
    const isReturn =
      event.resumesApp ?? (app !== undefined && (launched.has(app) || (index > 0 && app === appId)));
    const step: FlowStep | undefined =
      app === undefined
        ? stepFor(event, events[index + 1], names)
        : {
            command: "launchApp",
            ...((namesApps || app !== appId) && { appId: app }),
            ...(isReturn && { stopApp: false }),
          };
    if (app !== undefined) launched.add(app);
    if (!step) continue;
    add(step);
    const typesOwnText =
      step.command === "inputText" && textsEnteredBy(event.action).some((text) => values?.isOwnText(text));
    recordings.push({
      ...recordingOf(step, event, events[index + 1]),
      ...(typesOwnText && { typesOwnText }),
    });
  }
  return { steps, recordings, sources };
}

function stepWithoutInput(
  event: Exclude<FlowEvent, { kind: "input" | "reading" }>,
  names: ParameterNames,
): FlowStep {
  if (event.kind === "written") return event.written;
  if (event.kind === "person") return { command: "askPerson", message: asFlowText(event.message) };
  const [text, options] =
    event.kind === "password"
      ? [names.password(), { passwordField: true }]
      : [names.withheld(event.hint, event.keys, event.secret), event.options];
  return text === undefined
    ? { command: "askPerson", message: note("flow.enterPassword").message }
    : { command: "inputText", text, ...options };
}

function stepFor(
  input: Input<EventOrigin>,
  next: FlowEvent | undefined,
  names: ParameterNames,
): FlowStep | undefined {
  const { action, recorded, touches, step } = input;
  if (recorded.hidesKeyboard) return { command: "hideKeyboard" };
  switch (action.action) {
    case "type":
      if (recorded.kind === "other") return { command: "pressKey", key: "enter" };
      if (recorded.target) return { command: "tapOn", ...targetOf(recorded.target, recorded, names) };
      // The text held a password, which is never stored.
      if (action.text.includes(hiddenText))
        return { command: "askPerson", message: note("flow.notRecorded", { index: step.index }).message };
      return {
        command: "inputText",
        text: action.text === "" ? "" : names.typed(action.text, recorded.field),
        ...(action.replace && { replace: true }),
      };
    case "tap":
    case "double_tap":
    case "long_press":
      return recorded.target
        ? { command: touchCommands[action.action], ...targetOf(recorded.target, recorded, names) }
        : undefined;
    case "scroll":
    case "swipe": {
      if (action.action === "scroll" && action.until !== undefined) {
        const target = next?.kind === "input" ? next.recorded.target?.selector : undefined;
        return searchUntil(input, { ...action, until: action.until }, target ?? undefined, names);
      }
      const isPlain = action.action === "scroll" && action.x === undefined && action.element === undefined;
      if (isPlain && action.direction === "down") return { command: "scroll" };
      const [start, end] = touches.map(inPercent);
      const duration = action.action === "scroll" ? dragMs : action.duration;
      return start && end && { command: "swipe", start, end, ...(duration !== undefined && { duration }) };
    }
    case "key":
      return action.key === "back" ? { command: "back" } : { command: "pressKey", key: action.key };
    case "open_url":
      return { command: "openLink", link: asFlowText(action.url) };
    case "open_link": {
      const params = Object.entries(action.params ?? {}).map(
        ([name, value]) => [name, names.typed(value, name)] as const,
      );
      return {
        command: "openLink",
        id: action.id,
        ...(params.length > 0 && { params: Object.fromEntries(params) }),
      };
    }
    case "open_app":
      return { command: "launchApp", appId: asFlowText(action.app) };
    case "wait":
    case "collect":
    case "read_screen":
      return undefined;
  }
}

function targetOf(
  { selector, at, control, hasFixedWords }: RecordedTarget,
  { before }: RecordedInput,
  names: ParameterNames,
): { selector: Selector } | { point: FlowPoint } {
  if (!selector) return { point: inPercent(at) };
  const { text } = selector;
  // A note that is titled "save" must not make a parameter of the Save button. Older records have only the control's
  // width to tell by.
  const [left = 0, , right = Infinity] = control?.bounds ?? [];
  const isFixed = hasFixedWords ?? right - left < before.screen.width / 2;
  const named = text === undefined || isFixed ? undefined : names.known(describePattern(text, String));
  return { selector: named === undefined ? selector : { ...selector, text: named } };
}

function inPercent({ x, y }: Point): FlowPoint {
  const percent = (value: number): number => Math.round((100 * value) / maxCoordinate);
  return { x: percent(x), y: percent(y), unit: "percent" };
}

function recordingOf(
  step: FlowStep,
  { action, recorded, touches, others, step: record }: Input<EventOrigin>,
  next: FlowEvent | undefined,
): Recording {
  const placeOf = ({ package: app, activity }: Place): Place => ({ package: app, activity });
  const places = [
    recorded.after,
    ...(next?.kind === "input" && !launchedBy(next) ? [next.recorded.before] : []),
  ];
  // A permission is asked for once, so the dialog is no sign of where the step leads, or that it changes anything.
  const opensPrompt = isPermissionPrompt(recorded.after.package, recorded.after.activity);
  // A search scrolls the list that the session did, which may be one of several.
  const [at] = step.command === "scrollUntilVisible" ? touches : [];
  const list = at && { at, selector: null, patch: null, control: null, checked: null };
  return {
    key: keyOf(step),
    classes: recorded.classes,
    before: { ...placeOf(recorded.before), screen: recorded.before.screen },
    leadsTo: opensPrompt ? [] : places.map(placeOf),
    changed: recorded.after.changed === true && !opensPrompt,
    ...(action.action === "type" && recorded.held === countOf(action.text) && { leftOnlyText: true }),
    ...(typeof recorded.ending?.switchedTo === "boolean" && { switchedTo: recorded.ending.switchedTo }),
    target: step.command === "launchApp" ? null : (list ?? recorded.target),
    pictures: {
      before: others?.before ? null : record.before.observationId,
      after: others?.after ? null : (record.after?.observationId ?? null),
    },
  };
}
