import { isLauncher, isPermissionPrompt } from "../../agent/risk/apps.ts";
import type { SingleAction } from "../../core/actions.ts";
import type { FlowStep } from "../../core/flow.ts";
import type { Point } from "../../core/geometry.ts";
import type { Recording } from "../../core/records/flow-records.ts";
import type {
  Moment,
  RecordedInput,
  RecordedInputs,
  Place,
  Sighting,
} from "../../core/records/recorded-input.ts";
import { note } from "../../core/messages/notes.ts";
import type { StepRecord, Verdict } from "../../core/records/records.ts";
import { isSecretHandOver, isFlowAction } from "../../core/step-action.ts";
import { isSameThumbnail } from "../../vision/patch.ts";
import { isBefore } from "./moments.ts";

export interface PlannedReading extends Sighting {
  /** Its name in the task's data, if it is part of that. */
  name?: string;
  /** The field that it is typed into, if it is typed. */
  hint?: string | null;
}

/** What a flow takes from the step that an event belongs to. Without a session, there are no screenshots. */
export interface EventOrigin extends Pick<StepRecord, "index" | "timings"> {
  before: { observationId: string | null };
  after: { observationId: string | null } | null;
}

/** One input that was sent, a value that was read, or a moment at which the person took over. */
export type RecordedEvent<Step = StepRecord> = { step: Step } & (
  | {
      kind: "input";
      action: SingleAction;
      recorded: RecordedInput;
      touches: readonly Point[];
      failed: boolean;
      /** Of a launch: whether the app was still running, where Recents has shown that. */
      resumesApp?: boolean;
      /** In a sequence, whether other actions sent input before it and after it. The step's screenshots are then theirs. */
      others?: { before: boolean; after: boolean };
    }
  | { kind: "reading"; reading: PlannedReading; place: Recording["before"]; picture: string | null }
  /** With a message, the planner asked for help. Without one, it tried to type into a password field. */
  | { kind: "password"; message?: string }
  | { kind: "person"; message: string }
);

export type Input<Step = StepRecord> = RecordedEvent<Step> & { kind: "input" };

/** Any event that can become a step. Only a recording by hand has the kinds that are added here. */
export type FlowEvent =
  | RecordedEvent<EventOrigin>
  | ({ step: EventOrigin; place: Place } & (
      | { kind: "written"; written: FlowStep }
      /** Text that the flow does not hold, so each run gives it. Events that share one of their `keys` share a name. */
      | {
          kind: "withheld";
          hint: string;
          keys: readonly string[];
          secret: boolean;
          options: { replace?: true; passwordField?: true };
        }
    ));

/** A scroll with `until` has moved the list, but no flow should look for a text that was not there. */
const missedTexts: readonly string[] = [
  "verdict.notInList",
  "verdict.listGoesOn",
  "verdict.stillLoading",
  "verdict.scrolledBlind",
  "verdict.notRepeated",
];

/**
 * What a session did before `until`, without the inputs that failed and the detours that it came back from. A page on
 * which a value was read is no detour.
 */
export function eventsOf(
  steps: readonly StepRecord[],
  stored: readonly RecordedInputs[],
  readings: readonly PlannedReading[] = [],
  until?: Moment,
): RecordedEvent[] {
  const inputsByStep = new Map(stored.map(({ index, marks: recordedInputs }) => [index, recordedInputs]));
  const kept: RecordedEvent[] = [];
  const events = steps.flatMap((step, at) => {
    const recordedInputs = inputsByStep.get(step.index) ?? [];
    return [
      ...gapsAt(step, recordedInputs, steps[at - 1]),
      ...eventsOfStep(step, recordedInputs, steps.slice(at + 1)),
    ];
  });
  const firstFrom = (moment: Moment): number => {
    const at = events.findIndex((event) => event.kind === "input" && !isBefore(momentOf(event), moment));
    return at === -1 ? events.length : at;
  };
  for (const reading of readings) {
    const at = firstFrom(reading.at);
    const next = events[at];
    const step = next?.step ?? steps.at(-1);
    if (!step) continue;
    const facts = next ? step.before : (step.after ?? step.before);
    // The screens within a sequence have no screenshot.
    const isWithin = next?.kind === "input" && next.recorded.part > 0;
    const [place, picture] = isWithin ? [next.recorded.before, null] : [facts, facts.observationId];
    events.splice(at, 0, { step, kind: "reading", reading, place, picture });
  }
  if (until) events.length = firstFrom(until);
  for (const [at, event] of events.entries()) {
    const next = events[at + 1];
    if (failedOrWentBack(event, events[at - 1]) || isIdle(event, next) || isTypedAgain(event, next)) continue;
    const detour = startOfDetour(kept, event);
    if (detour !== undefined) kept.length = detour;
    else if (event.kind !== "password") kept.push(event);
    else kept.push(...passwordAfter(kept.at(-1), event));
  }
  return kept;
}

/**
 * The last input, which holds what the session ended on. An input that failed is not part of the flow, so it is not
 * given.
 */
export function lastInputOf(
  steps: readonly StepRecord[],
  stored: readonly RecordedInputs[],
): Input | undefined {
  const { index, marks: recordedInputs = [] } = stored.at(-1) ?? {};
  const at = steps.findIndex((step) => step.index === index);
  const step = steps[at];
  const last =
    step &&
    eventsOfStep(step, recordedInputs, steps.slice(at + 1)).findLast((event) => event.kind === "input");
  return last?.failed ? undefined : last;
}

export function momentOf({ step, recorded }: Input): Moment {
  return { index: step.index, part: recorded.part };
}

/** The app that an event launched, by its name or by its icon. */
export function launchedBy(event: FlowEvent | undefined): string | undefined {
  if (event?.kind !== "input") return undefined;
  const { action, recorded } = event;
  const tappedIcon =
    action.action === "tap" && isLauncher(recorded.before.package) && !isLauncher(recorded.after.package);
  return tappedIcon || action.action === "open_app" ? (recorded.after.package ?? undefined) : undefined;
}

/**
 * Hands over whatever was done on the phone but not recorded. A flow that left it out would silently do something
 * else.
 */
function gapsAt(
  step: StepRecord,
  recordedInputs: readonly RecordedInput[],
  previous: StepRecord | undefined,
): RecordedEvent[] {
  const { index, before, clearances, error } = step;
  const wasAsked =
    previous?.action.action === "request_help" ||
    ["human_required", "deeplink_requires_human", "device_locked"].includes(previous?.error?.code ?? "");
  const wasSent = clearances.length > 0 && error?.executionState !== "not_executed";
  const gaps = [
    ...(previous && before.touchedByPerson && !wasAsked ? [note("flow.doneByPerson", { index })] : []),
    ...(wasSent && recordedInputs.length === 0 ? [note("flow.notRecorded", { index })] : []),
  ];
  return gaps.map(({ message }) => ({ step, kind: "person", message }));
}

function eventsOfStep(
  step: StepRecord,
  recordedInputs: readonly RecordedInput[],
  later: readonly StepRecord[],
): RecordedEvent[] {
  const { action, error } = step;
  if (isFlowAction(action)) return [];
  if (action.action === "request_help") {
    if (action.reason === "password") return [{ step, kind: "password", message: action.message }];
    // A replay deals with a permission dialog itself, and the answer to a question was only for the model.
    const needsPerson = !["permission", "question"].includes(action.reason);
    return needsPerson ? [{ step, kind: "person", message: action.message }] : [];
  }
  const actions = action.action === "sequence" ? action.actions : [action];
  const touchesLeft = [...step.touches];
  const inputs = recordedInputs.flatMap((recorded, index): Input[] => {
    const own = actions[recorded.part] as SingleAction | undefined;
    if (!own) return [];
    const isStroke = own.action === "scroll" || own.action === "swipe";
    const touches = touchesLeft.splice(0, isStroke ? 2 : Number(recorded.kind === "touch"));
    const verdict = index === recordedInputs.length - 1 ? verdictOn(recorded, step) : null;
    const destination = lateDestination(own, recorded, verdict, later);
    const failed = (!destination && hasFailed(recorded, verdict)) || missedItsText(recorded, step);
    const changed = verdict?.messageKey === "verdict.changedLate" || recorded.after.changed;
    return [
      {
        step,
        kind: "input",
        action: own,
        touches,
        failed,
        others: {
          before: recordedInputs.some(({ part }) => part < recorded.part),
          after: recordedInputs.some(({ part }) => part > recorded.part),
        },
        recorded: { ...recorded, after: { ...recorded.after, ...destination, changed } },
      },
    ];
  });
  if (isSecretHandOver(error?.messageKey)) return [...inputs, { step, kind: "password" }];
  if (error?.code === "deeplink_requires_human")
    return [...inputs, { step, kind: "person", message: error.message }];
  return inputs;
}

/** A step's verdict is about its last input, unless a wait followed that, or something that was not sent. */
function verdictOn(recorded: RecordedInput, { verdict }: StepRecord): Verdict | null {
  if (
    !verdict ||
    ["verdict.typedOnly", "verdict.tappedOnly", "verdict.keyboardClosed", "verdict.sequenceStopped"].includes(
      verdict.messageKey,
    )
  )
    return null;
  const wasFollowed =
    recorded.part < (verdict.ran ?? 1) - 1 ||
    (verdict.textCheck === "not_focused" && recorded.kind !== "text");
  return wasFollowed ? null : verdict;
}

function hasFailed(recorded: RecordedInput, verdict: Verdict | null): boolean {
  // Text that came out differently is still in the field, and the steps after it may build on it.
  return recorded.kind === "text" ? verdict?.textCheck === "not_focused" : verdict?.status === "failed";
}

function missedItsText({ part }: RecordedInput, { verdict }: StepRecord): boolean {
  const { messageKey = "" } = verdict?.quotes?.reason ?? verdict ?? {};
  return part === (verdict?.ran ?? 1) - 1 && missedTexts.includes(messageKey);
}

/** The page on which an app opened after the step's verdict, because it was slow or a permission dialog came first. */
function lateDestination(
  action: SingleAction,
  recorded: RecordedInput,
  verdict: Verdict | null,
  later: readonly StepRecord[],
): Place | undefined {
  const isPrompt = (place: Place): boolean => isPermissionPrompt(place.package, place.activity);
  const next = later.find(({ before }) => !isPrompt(before))?.before;
  const hasOpened =
    verdict?.messageKey === "verdict.notOpened"
      ? verdict.params.expected === next?.package
      : isPrompt(recorded.after) &&
        (action.action.startsWith("open_") || isLauncher(recorded.before.package));
  return next && hasOpened ? { package: next.package, activity: next.activity } : undefined;
}

/** Whether the input failed, or only went back after the previous one had failed. */
function failedOrWentBack(event: RecordedEvent, previous: RecordedEvent | undefined): boolean {
  if (event.kind !== "input") return false;
  const followsFailure = previous?.kind === "input" && previous.failed;
  return (
    event.failed ||
    (followsFailure && goesBack(event) && isSameScreen(previous.recorded.before, event.recorded.after))
  );
}

/**
 * Whether the input is known to have done nothing. An unchanged screen does not prove that for a touch or a key,
 * which may have moved the focus, copied text or added to a cart.
 */
function isIdle(event: RecordedEvent, next: RecordedEvent | undefined): boolean {
  if (event.kind !== "input") return false;
  const {
    action,
    recorded: { after, classes, target },
  } = event;
  if (after.changed !== false || (next?.kind === "input" && !isSameScreen(after, next.recorded.before)))
    return false;
  if (target?.disabled) return true;
  if (classes.length > 0) return false;
  if (action.action === "key") return action.key === "back" || action.key === "home";
  return action.action === "scroll" || (next?.kind === "input" && isTriedAgain(event, next));
}

/** Whether the second touch repeats a first that was lost. A flow with both would do the thing twice. */
function isTriedAgain(first: Input, second: Input): boolean {
  const [one, other] = [first, second].map(({ action, recorded: { target } }) =>
    JSON.stringify([action.action, target?.selector ?? target?.at ?? action]),
  );
  return first.recorded.kind === "touch" && one === other && second.recorded.after.changed === true;
}

function isTypedAgain(event: RecordedEvent, next: RecordedEvent | undefined): boolean {
  if (event.kind !== "input" || next?.kind !== "input" || event.step.verdict?.textCheck !== "differs")
    return false;
  const replaces = next.action.action === "type" && next.action.replace === true && !next.failed;
  return (
    replaces &&
    event.recorded.kind === "text" &&
    next.recorded.kind === "text" &&
    event.recorded.field === next.recorded.field
  );
}

function passwordAfter(
  previous: RecordedEvent | undefined,
  event: RecordedEvent & { kind: "password" },
): RecordedEvent[] {
  if (previous?.kind === "password") return [];
  // The focus was still in the field before it, so the person chose the password's field too.
  const isUnfocused = previous?.kind === "input" && previous.recorded.kind === "text";
  const { step, message } = event;
  return [isUnfocused && message !== undefined ? { step, kind: "person", message } : event];
}

function isSameScreen(a: RecordedInput["after" | "before"], b: RecordedInput["after" | "before"]): boolean {
  return a.activity === b.activity && isSameThumbnail(a.glance, b.glance);
}

/** Where the events begin that this one undoes: a page that was opened, perhaps scrolled, and left again. */
function startOfDetour(kept: readonly RecordedEvent[], event: RecordedEvent): number | undefined {
  if (event.kind !== "input" || !goesBack(event)) return undefined;
  const start = kept.findLastIndex((each) => each.kind !== "input" || !onlyScrolls(each));
  const opening = kept[start];
  if (opening?.kind !== "input" || !mayOnlyOpen(opening)) return undefined;
  const { before, after } = opening.recorded;
  // Within one activity the tap may have done something, as "Add to cart" does before a sheet that is then closed.
  if (after.changed === false || before.activity === after.activity) return undefined;
  return isSameScreen(before, event.recorded.after) ? start : undefined;
}

function goesBack({ action, recorded }: Input): boolean {
  if (action.action === "key") return action.key === "back" || action.key === "home";
  return (
    action.action === "tap" &&
    /^(?:navigate up|back|close|cancel|返回|取消|关闭|转到上一层级)$/i.test(
      recorded.target?.selector?.text ?? "",
    )
  );
}

function onlyScrolls({ action, recorded }: Input): boolean {
  return action.action === "scroll" && recorded.classes.length === 0;
}

function mayOnlyOpen({ action, recorded }: Input): boolean {
  const opens = action.action === "tap" || action.action.startsWith("open_");
  return opens && recorded.classes.length === 0 && (recorded.target?.checked ?? null) === null;
}
