import { isLauncher, isPermissionPrompt } from "../../agent/risk/apps.ts";
import type { FlowDocument } from "../../core/flow.ts";
import type { RecordedInputs, Place } from "../../core/records/recorded-input.ts";
import { isRecord } from "../../core/json-value.ts";
import { columnsOf } from "../../core/output.ts";
import type { StepRecord } from "../../core/records/records.ts";
import { plainReading } from "../readings.ts";
import { literalOf } from "../syntax/text.ts";
import { endChecks } from "./end-checks.ts";
import {
  eventsOf,
  lastInputOf,
  launchedBy,
  type EventOrigin,
  type FlowEvent,
  type Input,
  type RecordedEvent,
} from "./recorded-events.ts";
import { NewParameters, type ParameterNames } from "./parameters.ts";
import { planReadings } from "./reading-plan.ts";
import { readingStep, remainderStep } from "./reading-steps.ts";
import { verticalScroll } from "./searches.ts";
import { TaskWords, type RecordedTask } from "./task-words.ts";
import { transcribe, type Sources, type Transcript } from "./transcribe.ts";

/**
 * A whole session as a flow that begins by launching its app, reads again what the session read, and ends by checking
 * its last screen.
 */
export function recordFlow(
  steps: readonly StepRecord[],
  recordedInputs: readonly RecordedInputs[],
  task: RecordedTask,
): Omit<FlowDocument, "name"> & Transcript {
  const words = new TaskWords(task);
  const sightings = recordedInputs.at(-1)?.marks.at(-1)?.sightings ?? { typed: [], result: [] };
  const inputs = withoutLauncherSteps(eventsOf(steps, recordedInputs)).filter(isInput);
  const { readings, modelFrom, hasResult } = planReadings({ task, words, steps, inputs, sightings });
  const all = withoutLauncherSteps(eventsOf(steps, recordedInputs, readings, modelFrom));
  // The model scrolls as far as it needs, and must not begin a list in its middle.
  const events = modelFrom ? all.slice(0, all.findLastIndex((event) => !verticalScroll(event)) + 1) : all;
  const names = new NewParameters([
    plainReading,
    ...columnsOf(task.output),
    ...(isRecord(task.data) ? Object.keys(task.data) : []),
    ...readings.flatMap(({ name }) => name ?? []),
  ]);
  const { appId, launches } = startOf(events, modelFrom && (inputs[0]?.recorded.before ?? steps[0]?.before));
  const transcript = transcribe(events, names, appId, {
    stepFor: (reading) => readingStep(reading, words, names),
    isOwnText: (text) => !words.holds(text) && !names.holdsReading(text),
  });
  const values = [...sightings.result, ...sightings.typed].map(({ text }) => text);
  const checks =
    transcript.steps.length > 0 && !modelFrom
      ? endChecks(lastInputOf(steps, recordedInputs), steps, names, values)
      : [];
  return {
    appId,
    strict: true,
    // What a follow-up typed may be the result of the task before it, which each run must give anew.
    parameters: names.list.map((parameter) =>
      task.follows && !words.holds(literalOf(parameter.fallback ?? "") ?? "")
        ? { ...parameter, fallback: null }
        : parameter,
    ),
    steps: [
      ...(launches ? [{ command: "launchApp" } as const] : []),
      ...transcript.steps,
      ...checks.map(({ step }) => step),
      ...(modelFrom ? [remainderStep(task, { words, hasResult }, events.filter(isInput), names)] : []),
    ],
    recordings: [...transcript.recordings, ...checks.map(({ recording }) => recording)],
  };
}

/** The flow's app, and whether a launch of it must come first. `otherwise` is where a flow with no input begins. */
function startOf(
  events: readonly FlowEvent[],
  otherwise: Place | undefined,
): { appId: string | null; launches: boolean } {
  const first = events
    .filter((event) => event.kind !== "input" || !answersPrompt(event))
    .find((event) => event.kind === "input" || "place" in event);
  const opensItself = first?.kind === "input" && first.action.action.startsWith("open_");
  const place =
    first?.kind === "input" ? first.recorded[opensItself ? "after" : "before"] : (first?.place ?? otherwise);
  const start = launchedBy(first) ?? place?.package ?? null;
  const appId = isLauncher(start) ? (events.map(launchedBy).find(Boolean) ?? null) : start;
  return {
    appId,
    launches: appId !== null && appId === start && !opensItself && launchedBy(first) === undefined,
  };
}

function answersPrompt({ recorded: { kind, before } }: Input<EventOrigin>): boolean {
  return kind === "touch" && isPermissionPrompt(before.package, before.activity);
}

function isInput(event: RecordedEvent): event is Input {
  return event.kind === "input";
}

/** Turns some steps of a session into steps for an existing flow. */
export function recordPart(
  steps: readonly StepRecord[],
  recordedInputs: readonly RecordedInputs[],
  names: ParameterNames,
): Transcript {
  const { sources: _, ...transcript } = transcribe(eventsOf(steps, recordedInputs), names, null);
  return transcript;
}

/**
 * What a person did, as a flow. Their detours stay, since they may be the point of a test. Steps that go into another
 * flow name their apps, and begin with a launch only if that flow has no steps.
 */
export function recordEvents(
  all: readonly FlowEvent[],
  names: NewParameters,
  into: { hasSteps: boolean } | undefined,
): Transcript & { appId: string | null; sources: Sources } {
  const events = withoutLauncherSteps(all);
  const { appId, launches } = startOf(events, undefined);
  const transcript = transcribe(events, names, appId, undefined, into !== undefined);
  if (launches && appId !== null && !into?.hasSteps)
    transcript.steps.unshift({ command: "launchApp", ...(into && { appId }) });
  return { ...transcript, appId };
}

/** Pressing Home and paging through the launcher are not needed before a launch. */
function withoutLauncherSteps<Event extends FlowEvent>(events: readonly Event[]): Event[] {
  const isLauncherStep = (event: FlowEvent): boolean =>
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
