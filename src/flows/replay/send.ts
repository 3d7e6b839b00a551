import type { StepResult } from "../../agent/session/dispatch.ts";
import type { PhoneAction } from "../../agent/actions/prepare-action.ts";
import type { Snapshot } from "../../agent/observe/snapshot.ts";
import { actionSchema, type ActionOf } from "../../core/actions.ts";
import { createError, toCodedError } from "../../core/messages/errors.ts";
import type { Recording } from "../../core/records/flow-records.ts";
import type { Place } from "../../core/records/recorded-input.ts";
import type { StepRecord } from "../../core/records/records.ts";
import { validate } from "../../core/schema.ts";
import type { ActionRequest } from "./replay-driver.ts";
import { StepMismatch, replaying, type StepContext } from "./step-context.ts";
import { observePastPrompts } from "./wait.ts";

export const maxRefusals = 5;
/** Maestro cuts a longer `waitToSettleTimeoutMs` to this. */
const longestSettleMs = 30_000;

/** These errors mean that the phone or the screen lacks something, so an optional step may be skipped. */
const mismatchCodes: readonly string[] = [
  "app_not_found",
  "app_ambiguous",
  "deeplink_unresolvable",
  "launch_failed",
  "flow_mismatch",
];

type Decision = ActionRequest & { snapshot: Snapshot };

export type Sent = StepResult & { before: Snapshot; record: StepRecord };

/**
 * Sends a step's action at most once. It calls `decide` again whenever nothing was sent, as when the screen moved
 * first. Gives undefined when there was nothing to send, or the person did the step.
 */
export async function send(
  context: StepContext,
  decide: () => Promise<Decision | undefined>,
): Promise<Sent | undefined> {
  for (let refusals = 0; refusals < maxRefusals;) {
    const decision = await decide();
    if (!decision) return undefined;
    const { snapshot, ...request } = decision;
    const attempt = await context.driver.attempt(snapshot, request).catch((error: unknown) => {
      const failure = toCodedError(error);
      throw mismatchCodes.includes(failure.code) ? new StepMismatch(failure) : failure;
    });
    if (attempt === "byPerson") return undefined;
    if (attempt === "moved") refusals++;
    if (typeof attempt === "string") continue;
    const { messageKey } = attempt.verdict;
    if (messageKey === "verdict.crashed" || messageKey === "verdict.notResponding")
      throw new StepMismatch(createError("replay.stepFailed", { reason: attempt.verdict }));
    const record = context.driver.session.history.steps.at(-1);
    if (!record) throw new Error("A step that was sent has a record");
    return { ...attempt, before: snapshot, record };
  }
  throw new StepMismatch(createError("replay.keptMoving"));
}

export function sendAnywhere(
  context: StepContext,
  action: PhoneAction,
  { prepares = false } = {},
): ReturnType<typeof send> {
  const replay = replaying(context, prepares ? { prepares } : {});
  return send(context, async () =>
    withRecordedEffect(context, { snapshot: await context.driver.observe(), action, replay }),
  );
}

/** Sends the action once any permission dialog is out of the way. */
export function sendToApp(context: StepContext, action: PhoneAction): ReturnType<typeof send> {
  return send(context, async () => ({
    snapshot: await observePastPrompts(context),
    action,
    replay: replaying(context),
  }));
}

/** The field of an action that bounds the wait after it, if the step sets one. */
export function settling({ waitToSettleTimeoutMs }: { waitToSettleTimeoutMs?: number }): { settle?: number } {
  return waitToSettleTimeoutMs === undefined
    ? {}
    : { settle: Math.min(waitToSettleTimeoutMs, longestSettleMs) };
}

/**
 * The risk that a model declared during the recording, as for a send button on a canvas, still counts in the approval
 * check.
 */
export function withRecordedEffect({ recordings }: StepContext, decision: Decision): Decision {
  const classes = [...new Set(recordings.flatMap((recording) => recording.classes))];
  return classes.length === 0 ? decision : { ...decision, rationale: { effect: classes.join(" ") } };
}

/** A parameter's value can be anything, so an action that holds one passes the same schema as a model's. */
export function validated<
  Chosen extends ActionOf<"type" | "open_url" | "open_link" | "open_app" | "request_help">,
>({ step, flow }: StepContext, action: Chosen): Chosen {
  validate(actionSchema, action, (problem) =>
    createError("flow.textInvalid", { line: step.line ?? 0, flow: flow.name, problem }),
  );
  return action;
}

/**
 * The recordings that were made on this activity. Another manufacturer's Settings has other activities, so none apply
 * there.
 */
export function recordedOn({ facts }: Snapshot, { recordings }: StepContext): Recording[] {
  return recordings.filter(({ before }) => isAt(facts, before));
}

export function isAt(now: Place, then: Place): boolean {
  return now.package === then.package && now.activity === then.activity;
}
