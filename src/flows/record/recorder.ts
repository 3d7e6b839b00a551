import { isLauncher, isPermissionPrompt } from "../../agent/risk/apps.ts";
import type { FlowDocument, FlowPoint, FlowStep, Selector } from "../../core/flow.ts";
import type { Recording } from "../../core/records/flow-records.ts";
import { maxCoordinate, type Point } from "../../core/geometry.ts";
import type {
  RecordedInput,
  RecordedTarget,
  RecordedInputs,
  Place,
} from "../../core/records/recorded-input.ts";
import { note } from "../../core/messages/notes.ts";
import type { StepRecord } from "../../core/records/records.ts";
import { hiddenText } from "../../core/step-action.ts";
import { countOf } from "../controls.ts";
import { describePattern } from "../syntax/pattern.ts";
import { keyOf } from "../recordings.ts";
import { asFlowText } from "../syntax/text.ts";
import { eventsOf, lastInputOf, launchedBy, type Input, type RecordedEvent } from "./recorded-events.ts";
import { NewParameters, type ParameterNames } from "./parameters.ts";

interface Transcript {
  steps: FlowStep[];
  /** Their pictures still belong to the session. */
  recordings: Recording[];
}

const touchCommands = {
  tap: "tapOn",
  type: "tapOn",
  double_tap: "doubleTapOn",
  long_press: "longPressOn",
} as const;
/** A drag this slow makes a list stop where the finger does, as it did in the recorded scroll. */
const dragMs = 1000;
/** One scroll and one tree dump take about this long on a slow phone. */
const msPerScroll = 6000;
const maestroScrollMs = 20_000;

/** A whole session as a flow that begins by launching its app, and ends by checking its last screen. */
export function recordFlow(
  steps: readonly StepRecord[],
  recordedInputs: readonly RecordedInputs[],
): Omit<FlowDocument, "name"> & Transcript {
  const events = withoutLauncherSteps(eventsOf(steps, recordedInputs));
  const names = new NewParameters();
  const inputs = events.filter((event) => event.kind === "input");
  const [first] = inputs;
  const opensItself = first?.action.action.startsWith("open_") ?? false;
  const start =
    launchedBy(first) ?? (opensItself ? first?.recorded.after : first?.recorded.before)?.package ?? null;
  const appId = isLauncher(start) ? (inputs.map(launchedBy).find(Boolean) ?? null) : start;
  const transcript = transcribe(events, names, appId);
  const launches = appId !== null && appId === start && !opensItself && launchedBy(first) === undefined;
  const checks =
    transcript.steps.length > 0 ? endChecks(lastInputOf(steps, recordedInputs), steps, names) : [];
  return {
    appId,
    parameters: names.list,
    steps: [
      ...(launches ? [{ command: "launchApp" } as const] : []),
      ...transcript.steps,
      ...checks.map(({ step }) => step),
    ],
    recordings: [...transcript.recordings, ...checks.map(({ recording }) => recording)],
  };
}

/** Turns some steps of a session into steps for an existing flow. */
export function recordPart(
  steps: readonly StepRecord[],
  recordedInputs: readonly RecordedInputs[],
  names: ParameterNames,
): Transcript {
  return transcribe(eventsOf(steps, recordedInputs), names, null);
}

/**
 * The checks that end a flow. Their recordings hold the last screenshot, so that a run that ends elsewhere can show
 * both.
 */
function endChecks(
  last: Input | undefined,
  steps: readonly StepRecord[],
  names: ParameterNames,
): { step: FlowStep; recording: Recording }[] {
  if (!last?.recorded.ending) return [];
  const { typed, landmark } = last.recorded.ending;
  const parameter = typed?.text === undefined ? undefined : names.known(describePattern(typed.text, String));
  const selectors = [landmark, parameter === undefined ? null : { ...typed, text: parameter }];
  const { before, after } = steps.at(-1) ?? last.step;
  const { package: app, activity, screen, observationId } = after ?? before;
  return selectors
    .filter((selector) => selector !== null)
    .map((selector) => {
      const step = { command: "assertVisible", selector } as const;
      const recording = {
        key: keyOf(step),
        classes: [],
        leadsTo: [],
        changed: false,
        target: null,
        before: { package: app, activity, screen },
        pictures: { before: observationId, after: null },
      };
      return { step, recording };
    });
}

/** Pressing Home and paging through the launcher are not needed before a launch. */
function withoutLauncherSteps(events: readonly RecordedEvent[]): RecordedEvent[] {
  const isLauncherStep = (event: RecordedEvent): boolean =>
    event.kind === "input" &&
    event.recorded.classes.length === 0 &&
    isLauncher(event.recorded.after.package) &&
    (isLauncher(event.recorded.before.package) ||
      (event.action.action === "key" && event.action.key === "home"));
  return events.filter(
    (event, index) =>
      !isLauncherStep(event) ||
      launchedBy(events.slice(index).find((each) => !isLauncherStep(each))) === undefined,
  );
}

function transcribe(
  events: readonly RecordedEvent[],
  names: ParameterNames,
  appId: string | null,
): Transcript {
  const steps: FlowStep[] = [];
  const recordings: Recording[] = [];
  const launched = new Set<string>();
  for (const [index, event] of events.entries()) {
    const app = launchedBy(event);
    if (event.kind !== "input") {
      steps.push(handOverStep(event, names));
      continue;
    }
    if (leadsToNamedTarget(events, index)) continue;
    // Coming back to an app must not restart it.
    const isReturn = app !== undefined && (launched.has(app) || (index > 0 && app === appId));
    const step: FlowStep | undefined =
      app === undefined
        ? stepFor(event, names)
        : { command: "launchApp", ...(app !== appId && { appId: app }), ...(isReturn && { stopApp: false }) };
    if (app !== undefined) launched.add(app);
    if (!step) continue;
    steps.push(...searchBefore(step, events.slice(0, index)), step);
    recordings.push(recordingOf(step, event, events[index + 1]));
  }
  return { steps, recordings };
}

function handOverStep(event: Exclude<RecordedEvent, Input>, names: ParameterNames): FlowStep {
  if (event.kind === "person") return { command: "askPerson", message: asFlowText(event.message) };
  const text = names.password();
  return text === undefined
    ? { command: "askPerson", message: note("flow.enterPassword").message }
    : { command: "inputText", text, passwordField: true };
}

function stepFor({ action, recorded, touches, step }: Input, names: ParameterNames): FlowStep | undefined {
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

function verticalScroll(event: RecordedEvent | undefined): "up" | "down" | undefined {
  if (event?.kind !== "input" || event.action.action !== "scroll") return undefined;
  const { direction } = event.action;
  return direction === "up" || direction === "down" ? direction : undefined;
}

/** How far a list must be scrolled differs from phone to phone, so such scrolls become one search. */
function leadsToNamedTarget(events: readonly RecordedEvent[], index: number): boolean {
  if (!verticalScroll(events[index])) return false;
  const next = events.slice(index).find((event) => !verticalScroll(event));
  return (
    next?.kind === "input" && next.action.action in touchCommands && Boolean(next.recorded.target?.selector)
  );
}

function searchBefore(step: FlowStep, earlier: readonly RecordedEvent[]): FlowStep[] {
  const scrolls = earlier
    .slice(earlier.findLastIndex((event) => !verticalScroll(event)) + 1)
    .map(verticalScroll);
  const selector = "selector" in step ? step.selector : undefined;
  if (!selector || scrolls.length === 0) return [];
  const goesUp = scrolls.filter((direction) => direction === "up").length > scrolls.length / 2;
  const timeout = scrolls.length * msPerScroll;
  return [
    {
      command: "scrollUntilVisible",
      selector,
      // A renamed target is then one mismatch, at the tap, and a model does not repair it twice.
      optional: true,
      ...(goesUp && { direction: "up" }),
      ...(timeout > maestroScrollMs && { timeout }),
    },
  ];
}

function recordingOf(
  step: FlowStep,
  { action, recorded, step: record }: Input,
  next: RecordedEvent | undefined,
): Recording {
  const placeOf = ({ package: app, activity }: Place): Place => ({ package: app, activity });
  const places = [
    recorded.after,
    ...(next?.kind === "input" && !launchedBy(next) ? [next.recorded.before] : []),
  ];
  // A permission is asked for once, so the dialog is no sign of where the step leads.
  const leadsTo = isPermissionPrompt(recorded.after.package, recorded.after.activity)
    ? []
    : places.map(placeOf);
  return {
    key: keyOf(step),
    classes: recorded.classes,
    before: { ...placeOf(recorded.before), screen: recorded.before.screen },
    leadsTo,
    changed: recorded.after.changed === true,
    ...(action.action === "type" && recorded.held === countOf(action.text) && { leftOnlyText: true }),
    ...(typeof recorded.ending?.switchedTo === "boolean" && { switchedTo: recorded.ending.switchedTo }),
    target: step.command === "launchApp" ? null : recorded.target,
    pictures: { before: record.before.observationId, after: record.after?.observationId ?? null },
  };
}
