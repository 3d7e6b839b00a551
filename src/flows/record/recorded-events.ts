import { isLauncher, isPermissionPrompt } from "../../agent/risk/apps.ts";
import type { SingleAction } from "../../core/actions.ts";
import type { Point } from "../../core/geometry.ts";
import type { RecordedInput, RecordedInputs, Place } from "../../core/records/recorded-input.ts";
import { note } from "../../core/messages/notes.ts";
import type { StepRecord, Verdict } from "../../core/records/records.ts";
import { isSecretHandOver, isFlowAction } from "../../core/step-action.ts";
import { isSameThumbnail } from "../../vision/patch.ts";

/** One input that was sent, or a moment at which the person took over. */
export type RecordedEvent = { step: StepRecord } & (
  | { kind: "input"; action: SingleAction; mark: RecordedInput; touches: readonly Point[]; failed: boolean }
  /** With a message, the planner asked for help; without, it typed into a password field. */
  | { kind: "password"; message?: string }
  | { kind: "person"; message: string }
);

type Input = RecordedEvent & { kind: "input" };

/** What a session did, without what failed and without the ways that it went and came back. */
export function eventsOf(steps: readonly StepRecord[], stored: readonly RecordedInputs[]): RecordedEvent[] {
  const marksByStep = new Map(stored.map(({ index, marks }) => [index, marks]));
  const kept: RecordedEvent[] = [];
  const events = steps.flatMap((step, at) => {
    const marks = marksByStep.get(step.index) ?? [];
    return [...gapsAt(step, marks, steps[at - 1]), ...eventsOfStep(step, marks, steps.slice(at + 1))];
  });
  for (const [at, event] of events.entries()) {
    const next = events[at + 1];
    if (isAstray(event, events[at - 1]) || isIdle(event, next) || isTypedAgain(event, next)) continue;
    const sequel = events.slice(at + 1).find((each) => each.kind !== "input" || !onlyScrolls(each));
    const detour = startOfDetour(kept, event, needsFocus(sequel));
    if (detour !== undefined) kept.length = detour;
    else if (event.kind !== "password") kept.push(event);
    else kept.push(...passwordAfter(kept.at(-1), event));
  }
  return kept;
}

/** The last input, with what the session ended on, unless that input failed and so is no part of the flow. */
export function lastInputOf(
  steps: readonly StepRecord[],
  stored: readonly RecordedInputs[],
): Input | undefined {
  const { index, marks = [] } = stored.at(-1) ?? {};
  const at = steps.findIndex((step) => step.index === index);
  const step = steps[at];
  const last =
    step && eventsOfStep(step, marks, steps.slice(at + 1)).findLast((event) => event.kind === "input");
  return last?.failed ? undefined : last;
}

/** The app that a deed opened from scratch, by name or by its icon. */
export function launchedBy(event: RecordedEvent | undefined): string | undefined {
  if (event?.kind !== "input") return undefined;
  const { action, mark } = event;
  const tappedIcon =
    action.action === "tap" && isLauncher(mark.before.package) && !isLauncher(mark.after.package);
  return tappedIcon || action.action === "open_app" ? (mark.after.package ?? undefined) : undefined;
}

/** What was done on the phone and left no mark. A flow that left it out would do something else in silence. */
function gapsAt(
  step: StepRecord,
  marks: readonly RecordedInput[],
  previous: StepRecord | undefined,
): RecordedEvent[] {
  const { index, before, clearances, error } = step;
  const wasAsked =
    previous?.action.action === "request_help" ||
    ["human_required", "deeplink_requires_human", "device_locked"].includes(previous?.error?.code ?? "");
  const wasSent = clearances.length > 0 && error?.executionState !== "not_executed";
  const gaps = [
    ...(previous && before.touchedByPerson && !wasAsked ? [note("flow.doneByPerson", { index })] : []),
    ...(wasSent && marks.length === 0 ? [note("flow.notRecorded", { index })] : []),
  ];
  return gaps.map(({ message }) => ({ step, kind: "person", message }));
}

function eventsOfStep(
  step: StepRecord,
  marks: readonly RecordedInput[],
  later: readonly StepRecord[],
): RecordedEvent[] {
  const { action, error } = step;
  if (isFlowAction(action)) return [];
  if (action.action === "request_help") {
    if (action.reason === "password") return [{ step, kind: "password", message: action.message }];
    // A replay deals with a permission dialog itself, and an answer was for the model.
    const needsPerson = !["permission", "question"].includes(action.reason);
    return needsPerson ? [{ step, kind: "person", message: action.message }] : [];
  }
  const actions = action.action === "sequence" ? action.actions : [action];
  const touchesLeft = [...step.touches];
  const inputs = marks.flatMap((mark, index): Input[] => {
    const own = actions[mark.part] as SingleAction | undefined;
    if (!own) return [];
    const isStroke = own.action === "scroll" || own.action === "swipe";
    const touches = touchesLeft.splice(0, isStroke ? 2 : Number(mark.kind === "touch"));
    const verdict = index === marks.length - 1 ? verdictOn(mark, step) : null;
    const landing = lateLanding(own, mark, verdict, later);
    const failed = !landing && hasFailed(mark, verdict);
    const changed = verdict?.messageKey === "verdict.changedLate" || mark.after.changed;
    return [
      {
        step,
        kind: "input",
        action: own,
        touches,
        failed,
        mark: { ...mark, after: { ...mark.after, ...landing, changed } },
      },
    ];
  });
  if (isSecretHandOver(error?.messageKey)) return [...inputs, { step, kind: "password" }];
  if (error?.code === "deeplink_requires_human")
    return [...inputs, { step, kind: "person", message: error.message }];
  return inputs;
}

/** A step's verdict is about its last input, unless a wait followed that, or something that was not sent. */
function verdictOn(mark: RecordedInput, { verdict }: StepRecord): Verdict | null {
  if (
    !verdict ||
    ["verdict.typedOnly", "verdict.tappedOnly", "verdict.sequenceStopped"].includes(verdict.messageKey)
  )
    return null;
  const wasFollowed =
    mark.part < (verdict.ran ?? 1) - 1 || (verdict.textCheck === "not_focused" && mark.kind !== "text");
  return wasFollowed ? null : verdict;
}

function hasFailed(mark: RecordedInput, verdict: Verdict | null): boolean {
  // Text that came out differently is still in the field, and the steps after it may build on it.
  return mark.kind === "text" ? verdict?.textCheck === "not_focused" : verdict?.status === "failed";
}

/** Where an app came up after its opening had been judged: behind a permission dialog, or slowly. */
function lateLanding(
  action: SingleAction,
  mark: RecordedInput,
  verdict: Verdict | null,
  later: readonly StepRecord[],
): Place | undefined {
  const isPrompt = (place: Place): boolean => isPermissionPrompt(place.package, place.activity);
  const next = later.find(({ before }) => !isPrompt(before))?.before;
  const hasLanded =
    verdict?.messageKey === "verdict.notOpened"
      ? verdict.params.expected === next?.package
      : isPrompt(mark.after) && (action.action.startsWith("open_") || isLauncher(mark.before.package));
  return next && hasLanded ? { package: next.package, activity: next.activity } : undefined;
}

/** It failed, or only went back from where the one before it had failed. */
function isAstray(event: RecordedEvent, previous: RecordedEvent | undefined): boolean {
  if (event.kind !== "input") return false;
  const followsFailure = previous?.kind === "input" && previous.failed;
  return (
    event.failed ||
    (followsFailure && goesBack(event) && isSameScreen(previous.mark.before, event.mark.after))
  );
}

/**
 * It is known to have done nothing. An unchanged screen does not show that of a touch or a key, which may have moved
 * the focus, copied a text or added to a cart.
 */
function isIdle(event: RecordedEvent, next: RecordedEvent | undefined): boolean {
  if (event.kind !== "input") return false;
  const {
    action,
    mark: { after, classes, target },
  } = event;
  if (after.changed !== false || (next?.kind === "input" && !isSameScreen(after, next.mark.before)))
    return false;
  if (target?.disabled) return true;
  if (classes.length > 0) return false;
  if (action.action === "key") return action.key === "back" || action.key === "home";
  return action.action === "scroll" || (next?.kind === "input" && isTriedAgain(event, next));
}

/** The first touch was lost, and a flow with both would do the thing twice. */
function isTriedAgain(first: Input, second: Input): boolean {
  const [one, other] = [first, second].map(({ action, mark: { target } }) =>
    JSON.stringify([action.action, target?.selector ?? target?.at ?? action]),
  );
  return first.mark.kind === "touch" && one === other && second.mark.after.changed === true;
}

/** It goes to whatever has the focus, which a tap may have moved before Back closed the keyboard. */
function needsFocus(event: RecordedEvent | undefined): boolean {
  if (event?.kind !== "input") return event?.kind === "password";
  return event.mark.kind === "text" || (event.action.action === "key" && !goesBack(event));
}

function isTypedAgain(event: RecordedEvent, next: RecordedEvent | undefined): boolean {
  if (event.kind !== "input" || next?.kind !== "input" || event.step.verdict?.textCheck !== "differs")
    return false;
  const replaces = next.action.action === "type" && next.action.replace === true && !next.failed;
  return (
    replaces &&
    event.mark.kind === "text" &&
    next.mark.kind === "text" &&
    event.mark.field === next.mark.field
  );
}

function passwordAfter(
  previous: RecordedEvent | undefined,
  event: RecordedEvent & { kind: "password" },
): RecordedEvent[] {
  if (previous?.kind === "password") return [];
  // The focus was still in the field before it, so the person chose the password's field too.
  const isUnfocused = previous?.kind === "input" && previous.mark.kind === "text";
  const { step, message } = event;
  return [isUnfocused && message !== undefined ? { step, kind: "person", message } : event];
}

function isSameScreen(a: RecordedInput["after" | "before"], b: RecordedInput["after" | "before"]): boolean {
  return a.activity === b.activity && isSameThumbnail(a.glance, b.glance);
}

/** Where the deeds begin that this one undoes: a page that was opened, perhaps scrolled, and left again. */
function startOfDetour(
  kept: readonly RecordedEvent[],
  event: RecordedEvent,
  focusMatters: boolean,
): number | undefined {
  if (event.kind !== "input" || !goesBack(event)) return undefined;
  const start = kept.findLastIndex((each) => each.kind !== "input" || !onlyScrolls(each));
  const opening = kept[start];
  if (opening?.kind !== "input" || !mayOnlyOpen(opening)) return undefined;
  const { before, after } = opening.mark;
  // A tap that opened nothing is not undone by Back.
  if (after.changed === false || (focusMatters && before.activity === after.activity)) return undefined;
  return isSameScreen(before, event.mark.after) ? start : undefined;
}

function goesBack({ action, mark }: Input): boolean {
  if (action.action === "key") return action.key === "back" || action.key === "home";
  return (
    action.action === "tap" &&
    /^(?:navigate up|back|close|cancel|返回|取消|关闭|转到上一层级)$/i.test(mark.target?.selector?.text ?? "")
  );
}

function onlyScrolls({ action, mark }: Input): boolean {
  return action.action === "scroll" && mark.classes.length === 0;
}

function mayOnlyOpen({ action, mark }: Input): boolean {
  const opens = action.action === "tap" || action.action.startsWith("open_");
  return opens && mark.classes.length === 0 && (mark.target?.checked ?? null) === null;
}
