import { createError, type TaplineError } from "../../core/messages/errors.ts";
import { messageOf } from "../../core/messages/template.ts";
import type { SessionRecord, StepRecord } from "../../core/records/records.ts";
import type { SuiteAttempt, SuiteFlow } from "../../core/records/suite.ts";
import { mayHaveHadEffect, phoneCodes } from "../batch/row-ending.ts";

export const untried: SuiteAttempt = {
  state: "pending",
  sessionId: null,
  phone: null,
  startedAt: null,
  durationMs: null,
  reason: null,
  failedStep: null,
  mismatch: null,
  lastPicture: null,
  repairs: 0,
  retries: 0,
  warnings: [],
  screenshots: [],
};

/** How a flow's run ended, and what follows from it for the rest of the suite. */
export interface Ending {
  /** It is pending again when its phone went away before it could have had an effect. */
  attempt: SuiteAttempt;
  /** Why the phone takes no more flows. */
  phoneLost?: TaplineError;
  /** Why no phone does. */
  halt?: TaplineError;
}

function consequenceOf(error: TaplineError | null): Omit<Ending, "attempt"> {
  if (!error) return {};
  if (phoneCodes.includes(error.code) || error.messageKey === "phone.held") return { phoneLost: error };
  return error.code === "cancelled" || error.code === "storage_failed" ? { halt: error } : {};
}

/** For a flow whose session never opened. */
export function refusedEnding(reason: TaplineError, failedStep: SuiteAttempt["failedStep"]): Ending {
  const consequence = consequenceOf(reason);
  const isFlowsFault = !consequence.phoneLost && !consequence.halt;
  return {
    ...consequence,
    attempt: isFlowsFault ? { ...untried, state: "failed", reason, failedStep } : untried,
  };
}

export function sessionEnding(session: SessionRecord & { steps: readonly StepRecord[] }): Ending {
  const { sessionId, outcome, error, startedAt, endedAt, flow, steps, phoneNames = {} } = session;
  const [phone = ""] = Object.values(phoneNames);
  const consequence = consequenceOf(error);
  const wasCutShort = Boolean(consequence.phoneLost ?? consequence.halt);
  // A script's request is no input to the phone, and may still have changed something on a server.
  const mayHaveActed = steps.some(mayHaveHadEffect) || flow?.hasScriptState;
  if (wasCutShort && !mayHaveActed) return { ...consequence, attempt: untried };
  const hasFailed = outcome === "failed" || outcome === "blocked";
  const state = outcome === "completed" ? "passed" : hasFailed && !wasCutShort ? "failed" : "unknown";
  const last = steps.at(-1);
  const attempt: SuiteAttempt = {
    ...untried,
    state,
    sessionId,
    phone,
    startedAt,
    durationMs: endedAt === null ? null : endedAt - startedAt,
    ...(state !== "passed" && {
      reason: error,
      failedStep: flow?.failedStep ?? null,
      mismatch: flow?.mismatch ?? null,
      lastPicture: (last?.after ?? last?.before)?.observationId ?? null,
    }),
    repairs: flow?.repairs.length ?? 0,
    retries: flow?.retries ?? 0,
    warnings: steps.flatMap(({ verdict }) =>
      verdict?.messageKey === "verdict.passedOver" ? messageOf(verdict) : [],
    ),
    screenshots: steps.flatMap(({ action, before, verdict }) =>
      action.action === "screenshot" && verdict?.messageKey === "verdict.screenshot"
        ? { name: action.name, observationId: action.picture ?? before.observationId }
        : [],
    ),
  };
  // With nobody there to answer, each later flow would only wait out its time.
  const isUnattended = steps.some((step) => step.error?.messageKey === "approval.unanswered");
  return {
    ...(isUnattended && { phoneLost: createError("suite.unattended", { phone }).toJSON() }),
    ...(error?.messageKey === "suite.notResumed" && { phoneLost: error }),
    ...consequence,
    attempt,
  };
}

/** A flow that never ran has no attempt to keep. */
export function requeued(flow: SuiteFlow): SuiteFlow {
  const { path, name, tags, properties, inOrder, earlier, ...attempt } = flow;
  return { ...flow, ...untried, earlier: attempt.state === "skipped" ? earlier : [...earlier, attempt] };
}

/** What becomes of a flow that will not run to its end. One whose rerun never began keeps its last failure. */
export function abandoned(flow: SuiteFlow, reason: TaplineError): SuiteFlow {
  if (flow.state === "running") return { ...flow, state: "unknown", reason };
  if (flow.state !== "pending") return flow;
  const last = flow.earlier.at(-1);
  return last
    ? { ...flow, ...last, earlier: flow.earlier.slice(0, -1) }
    : { ...flow, state: "skipped", reason };
}
