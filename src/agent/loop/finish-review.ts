import type { ActionOf } from "../../core/actions.ts";
import type { ErrorKey } from "../../core/messages/error-messages.ts";
import { createError, toCodedError, type CodedError } from "../../core/messages/errors.ts";
import type { StepRecord } from "../../core/records/records.ts";
import type { Session } from "../session/session.ts";
import type { Choice, Claim } from "./planner.ts";

const inconclusive: readonly ErrorKey[] = ["finish.cannotTell", "finish.unreadable", "finish.disputedTwice"];

type Finish = ActionOf<"finish">;

/** The action to record, and why it is refused, if it is. */
interface Reviewed {
  action: Finish;
  refusal?: CodedError;
}

interface ReviewContext {
  session: Session;
  /** The steps towards this goal. */
  steps: readonly StepRecord[];
  /** The planner gave it before it saw the screen. */
  wasPlanned: boolean;
  /** Asks the planner, in a request of its own, whether the claim holds. */
  check: (claim: Claim) => Promise<Choice>;
  /** Waits for the text of the screens as they are now. */
  untilRead: () => Promise<unknown>;
}

/** After an inconclusive check the run ends, because a model that went on might repeat what it has done. */
export function endsRun({ key }: CodedError): boolean {
  return inconclusive.includes(key);
}

/** A `completed` outcome needs valid data and a separate check of the evidence, and giving up needs a reason. */
export async function reviewFinish(action: Finish, context: ReviewContext): Promise<Reviewed> {
  const reviewed = await review(action, context);
  const { refusal } = reviewed;
  return context.wasPlanned && refusal && endsRun(refusal)
    ? { action, refusal: createError("finish.tooEarly") }
    : reviewed;
}

async function review(action: Finish, context: ReviewContext): Promise<Reviewed> {
  const { session, steps } = context;
  if (action.outcome === "unknown") return { action, refusal: createError("finish.unfinished") };
  if (action.data !== undefined) await context.untilRead();
  if (action.outcome !== "completed") return { action };
  const dropped = session.results.rowsMissingFrom(action.data);
  if (dropped > 0 && !steps.some(({ error }) => error?.messageKey === "data.dropsRows"))
    return { action, refusal: createError("data.dropsRows", { dropped }) };
  let check: Choice;
  try {
    check = await context.check({ summary: action.summary, ...session.acceptData(action) });
  } catch (error) {
    const failure = toCodedError(error);
    if (endsRun(failure) || failure.key.startsWith("data.")) return { action, refusal: failure };
    throw error;
  }
  const { outcome, summary } =
    check.action.action === "finish" ? check.action : { outcome: "failed", summary: "" };
  if (outcome === "completed") return { action };
  if (outcome === "unknown")
    return { action, refusal: createError("finish.cannotTell", { reason: summary }) };

  const disputedAt = steps.findLastIndex(({ error }) => error?.messageKey === "finish.disputed");
  // The model may have stopped too soon, so it gets one more try. With more, it might accept a wrong result.
  if (check.mayHaveGivenUp && (disputedAt !== -1 || session.record.settings.maxContinuations === 0))
    return { action: { ...action, outcome: "failed" } };
  const reason = summary || "There is more to do.";
  // With no input since the last dispute, the check has nothing new to see, and the two would go round for ever.
  const isStalemate =
    disputedAt !== -1 && steps.slice(disputedAt).every(({ clearances }) => clearances.length === 0);
  return {
    action,
    refusal: createError(isStalemate ? "finish.disputedTwice" : "finish.disputed", { reason }),
  };
}
