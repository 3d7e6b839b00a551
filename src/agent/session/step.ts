import { ignoreErrors } from "../../core/async/abort.ts";
import type { Action } from "../../core/actions.ts";
import { createError, toCodedError, type CodedError } from "../../core/messages/errors.ts";
import type { RecordedInput } from "../../core/records/recorded-input.ts";
import { note, type Note } from "../../core/messages/notes.ts";
import { describeCause } from "../../core/messages/causes.ts";
import type { Verdict } from "../../core/records/records.ts";
import { dispatch, type StepResult } from "./dispatch.ts";
import type { PendingInput } from "../approval/decision.ts";
import { InputChecker, type StepDeps, type StepDraft } from "./input-checker.ts";
import type { InputRecorder } from "./journal.ts";
import type { Intent } from "./intent.ts";
import type { Replaying } from "../actions/planned-input.ts";
import type { PreparedAction } from "../actions/prepared-action.ts";
import { prepareAction, type PhoneAction } from "../actions/prepare-action.ts";
import { changesBetween, type Snapshot } from "../observe/snapshot.ts";
import { showedNoText } from "../actions/verdicts.ts";
import { startProgress, type Progress } from "../actions/progress.ts";

/**
 * With these errors, Android confirms that it did nothing. Any other failure after sending leaves the outcome
 * unknown.
 */
const refusedByAndroid: readonly string[] = [
  "input.denied",
  "app.launch",
  "app.unknownUser",
  "app.otherProfile",
];

/** Refusals that stay errors when they stop a later input of an action. Others become part of its verdict. */
const seriousRefusals: readonly string[] = [
  "approval_denied",
  "human_required",
  "budget_exhausted",
  "device_locked",
];

/** Performs one action. Each of its inputs is checked, approved and stored separately before it is sent. */
export class Step {
  readonly #deps: StepDeps;
  readonly #origin: Snapshot;
  /** Aborts on Stop or an unplug. */
  readonly #live: AbortSignal;
  /** Its signal also aborts on a pause, which cancels only inputs that are not yet sent. */
  readonly #progress: Progress;
  readonly #replay: Replaying | undefined;
  readonly #recordedInputs: RecordedInput[] = [];
  readonly #draft: StepDraft;
  readonly #checker: InputChecker;
  #result: StepResult | undefined;
  #inputsSent = 0;
  #isSending = false;
  #actionsSent = 0;
  #ifStoppedNow: Note | undefined;

  constructor(deps: StepDeps, intent: Intent, origin: Snapshot, ended: AbortSignal) {
    this.#deps = deps;
    this.#origin = origin;
    this.#replay = intent.replay;
    this.#live = AbortSignal.any([ended, origin.phone.connection]);
    this.#draft = { record: deps.history.draft(intent, origin) };
    const signal = AbortSignal.any([this.#live, deps.pauses.withdrawn]);
    this.#progress = startProgress(`step ${this.#draft.record.index}`, deps.clock, signal);
    this.#checker = new InputChecker(deps, this.#progress, origin, this.#draft);
  }

  /** Records the step whatever happens. */
  async carryOut(action: PhoneAction | Extract<Action, { action: "sequence" }>): Promise<StepResult> {
    let result: StepResult;
    try {
      result = await (action.action === "sequence"
        ? this.#sendSequence(action.actions)
        : this.#sendAction(action, true));
    } catch (error) {
      const { connection } = this.#origin.phone;
      result = await this.#afterFailure(toCodedError(connection.aborted ? connection.reason : error));
    }
    const { verdict } = result;
    if (!this.#replay)
      this.#deps.loopDetector.add(
        { action, touches: this.#draft.record.touches, on: this.#origin },
        verdict.changed !== false,
      );
    await this.#conclude(result, null).catch((error: unknown) => {
      throw toCodedError(error).withState("executed");
    });
    return result;
  }

  /**
   * The actions were all chosen from one observation, so the sequence stops at the first unexpected result.
   */
  async #sendSequence(actions: readonly PhoneAction[]): Promise<StepResult> {
    const total = actions.length;
    let result: StepResult | undefined;
    let textCheck: Verdict["textCheck"];
    for (const [index, action] of actions.entries()) {
      const reason = result && reasonToStop(actions[index - 1], result, this.#origin);
      if (result && reason) return this.#stoppedEarly(result, reason);
      result = await this.#sendAction(action, index === total - 1);
      this.#actionsSent = index + 1;
      if (textCheck !== "unchecked") textCheck = result.verdict.textCheck ?? textCheck;
    }
    if (!result) throw createError("call.arguments", { problem: "the sequence is empty" });
    const done = note("verdict.sequenceDone", { total, last: result.verdict });
    return {
      ...result,
      verdict: { ...result.verdict, ...done, ran: total, ...(textCheck && { textCheck }) },
    };
  }

  async #sendAction(action: PhoneAction, isLastAction: boolean): Promise<StepResult> {
    const { observer, clock, settings, links, history, approvalChecker, recordInput } = this.#deps;
    const origin = this.#origin;
    const settleOverride = "settle" in action ? action.settle : undefined;
    const progress = this.#progress;
    const { signal } = progress;
    signal.throwIfAborted();
    // Ids and targets are those of the first observation; the focus is wherever it is now.
    let snapshot: Snapshot = {
      ...(this.#result?.snapshot ?? origin),
      ...(origin.listed && { listed: origin.listed }),
    };
    progress.log(`preparing ${action.action}`);
    let prepared = await prepareAction(action, snapshot, {
      clock,
      signal,
      readBackWaitMs: settings.readBackWaitMs,
      links,
      chooser: this.#replay ? "flow" : history.record.model === null ? "script" : "model",
      earlierSteps: history.stepsOn(this.#deps.deviceId),
      replay: this.#replay,
    });
    for (;;) {
      const pending: PendingInput = {
        action,
        prepared,
        snapshot,
        effect: this.#draft.record.rationale.effect,
        replay: this.#replay,
        isFirst: this.#inputsSent === 0,
        isLast: isLastAction && !prepared.followUp,
      };
      await this.#checker.checkAndJournal(pending, this.#result === undefined);
      this.#isSending = prepared.send !== undefined;
      // What was sent is verified even during a pause. A wait or a look-up just ends.
      const sending = this.#isSending ? { ...progress, signal: this.#live } : progress;
      let record: ReturnType<InputRecorder> | undefined;
      const onSent = (): void => {
        const clearance = this.#draft.record.clearances.at(-1);
        const input = prepared.retries ?? prepared.input;
        record = recordInput?.({ part: this.#actionsSent, input, clearance, before: snapshot });
      };
      const result = await dispatch(sending, prepared, snapshot, {
        observer,
        settings,
        settleOverride,
        onSent,
      });
      this.#result = result;
      approvalChecker.noteVerdict(pending, result.verdict);
      if (record) {
        if (prepared.retries) this.#recordedInputs.pop();
        this.#recordedInputs.push(record(result));
      }
      this.#inputsSent += Number(this.#isSending);
      this.#isSending = false;

      this.#ifStoppedNow = prepared.followUp?.ifSkipped;
      const next: PreparedAction | undefined = await prepared.followUp?.prepare(
        result.verdict,
        result.snapshot,
        signal,
      );
      if (!next) break;
      prepared = next;
      snapshot = result.snapshot;
    }
    this.#ifStoppedNow = undefined;
    return this.#result;
  }

  /** Throws the error with its execution state, or returns a partial result if earlier inputs were sent. */
  async #afterFailure(failure: CodedError): Promise<StepResult> {
    const isUnknown = this.#isSending && !refusedByAndroid.includes(failure.key);
    const partial = !isUnknown && this.#inputsSent > 0 ? this.#result : undefined;
    const stopped =
      partial && this.#stoppedEarly(partial, note("verdict.nextRefused", { reason: failure.toJSON() }));
    if (stopped && !this.#isSending && !this.#live.aborted && !seriousRefusals.includes(failure.code))
      return stopped;

    const known = isUnknown
      ? failure.withState("outcome_unknown")
      : stopped
        ? failure.withState("executed")
        : failure;
    // If storage is what failed, the caller still needs the first error.
    await ignoreErrors(() => this.#conclude(stopped, known));
    throw known;
  }

  #stoppedEarly({ verdict, snapshot }: StepResult, reason: Note): StepResult {
    const { action } = this.#draft.record;
    if (action.action !== "sequence")
      return { snapshot, verdict: { ...verdict, status: "failed", ...this.#ifStoppedNow } };
    const ran = this.#actionsSent;
    const stopped = note("verdict.sequenceStopped", {
      ran,
      total: action.actions.length,
      reason: this.#ifStoppedNow ?? reason,
    });
    return { snapshot, verdict: { ...verdict, status: "failed", ran, ...stopped } };
  }

  #conclude(result: StepResult | undefined, failure: CodedError | null): Promise<void> {
    this.#progress.log(
      failure
        ? describeCause(failure)
        : `${result?.verdict.status ?? ""}, ${result?.verdict.messageKey ?? ""}`,
    );
    const wentWrong = failure !== null || result?.verdict.status === "failed";
    // Nothing is stored of the screen once the user has taken the phone.
    const after = this.#deps.pauses.current?.by === "person" ? undefined : result?.snapshot;
    const step = {
      ...this.#draft.record,
      verdict: result?.verdict ?? null,
      after: after?.facts ?? null,
      ...(after && { changes: changesBetween(this.#origin, after) }),
      error: failure?.toJSON() ?? null,
      ...(wentWrong && { log: this.#progress.lines }),
      timings: { ...this.#draft.record.timings, ...this.#progress.timings },
    };
    return this.#deps.history.conclude(step, after ?? this.#origin, this.#recordedInputs);
  }
}

function reasonToStop(
  sent: PhoneAction | undefined,
  { verdict, snapshot }: StepResult,
  origin: Snapshot,
): Note | undefined {
  if (verdict.status === "failed" || verdict.status === "no_effect") return verdict;
  if (sent?.action === "type" && showedNoText(sent, verdict)) return verdict;
  return snapshot.facts.activity === origin.facts.activity ? undefined : note("verdict.otherPage");
}
