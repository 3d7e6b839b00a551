import type { StepResult } from "../../agent/dispatch.ts";
import type { PhoneAction } from "../../agent/moves.ts";
import type { Sight } from "../../agent/sight.ts";
import { actionSchema, type ActionOf } from "../../core/actions.ts";
import { fault, toFault } from "../../core/errors.ts";
import type { Recording } from "../../core/flow-records.ts";
import type { Place } from "../../core/mark.ts";
import type { StepRecord } from "../../core/records.ts";
import { validate } from "../../core/schema.ts";
import type { Request } from "./performer.ts";
import { StepMismatch, replaying, type Turn } from "./turn.ts";

const maxRefusals = 5;

/** What this phone or this screen lacks, which an optional step may pass over. */
const absences: readonly string[] = [
  "app_not_found",
  "app_ambiguous",
  "deeplink_unresolvable",
  "launch_failed",
  "flow_mismatch",
];

type Decision = Request & { sight: Sight };

export type Sent = StepResult & { before: Sight; record: StepRecord };

/**
 * Sends a step's action once. It is decided anew whenever nothing was sent, as when the screen moved first.
 * Undefined when there was nothing to send, or the person did it.
 */
export async function send(
  turn: Turn,
  decide: () => Promise<Decision | undefined>,
): Promise<Sent | undefined> {
  for (let refusals = 0; refusals < maxRefusals;) {
    const decision = await decide();
    if (!decision) return undefined;
    const { sight, ...request } = decision;
    const attempt = await turn.performer.attempt(sight, request).catch((error: unknown) => {
      const failure = toFault(error);
      throw absences.includes(failure.code) ? new StepMismatch(failure) : failure;
    });
    if (attempt === "byPerson") return undefined;
    if (attempt === "moved") refusals++;
    if (typeof attempt === "string") continue;
    const { messageKey, message } = attempt.verdict;
    if (messageKey === "verdict.crashed" || messageKey === "verdict.notResponding")
      throw new StepMismatch(fault("replay.stepFailed", { reason: message }));
    const record = turn.performer.session.logbook.steps.at(-1);
    if (!record) throw new Error("A step that was sent has a record");
    return { ...attempt, before: sight, record };
  }
  throw new StepMismatch(fault("replay.keptMoving"));
}

export function sendAnywhere(
  turn: Turn,
  action: PhoneAction,
  { prepares = false } = {},
): ReturnType<typeof send> {
  const replay = replaying(turn, prepares ? { prepares } : {});
  return send(turn, async () =>
    withRecordedEffect(turn, { sight: await turn.performer.look(), action, replay }),
  );
}

/** What a model declared at the recording, as of a send button on a canvas, still adds to the gate's caution. */
export function withRecordedEffect({ recordings }: Turn, decision: Decision): Decision {
  const classes = [...new Set(recordings.flatMap((recording) => recording.classes))];
  return classes.length === 0 ? decision : { ...decision, rationale: { effect: classes.join(" ") } };
}

/** A parameter's value can be anything, so an action that holds one passes the same schema as a model's. */
export function checked<
  Chosen extends ActionOf<"type" | "open_url" | "open_link" | "open_app" | "request_help">,
>({ step, flow }: Turn, action: Chosen): Chosen {
  validate(actionSchema, action, (problem) =>
    fault("flow.textInvalid", { line: step.line ?? 0, flow: flow.name, problem }),
  );
  return action;
}

/** The recordings that were made on this very page. Another maker's Settings has other activities, and so none. */
export function recordedOn({ facts }: Sight, { recordings }: Turn): Recording[] {
  return recordings.filter(({ before }) => isAt(facts, before));
}

export function isAt(now: Place, then: Place): boolean {
  return now.package === then.package && now.activity === then.activity;
}
