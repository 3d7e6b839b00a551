import { ignoreErrors } from "../../core/async/abort.ts";
import type { Action, SingleAction } from "../../core/actions.ts";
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
import type { PreparedAction, PrepareContext } from "../actions/prepared-action.ts";
import { prepareAction, type PhoneAction } from "../actions/prepare-action.ts";
import { changesBetween, type Snapshot } from "../observe/snapshot.ts";
import { describeChanges, withDetails } from "../actions/verdict-details.ts";
import { detailsOfSequence, effectIndexIn, reasonToStop } from "./sequence.ts";
import { startProgress, type Progress } from "../actions/progress.ts";

/**
 * With these errors, Android confirms that it did nothing. Any other failure after sending leaves the outcome
 * unknown.
 */
const refusedByAndroid: readonly string[] = [
  "input.denied",
  "input.fieldRefused",
  "input.passwordRefused",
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
  /** The verdict of each action that has ended, and what the UI tree showed of it. */
  readonly #outcomes: { verdict: Verdict; details: Note[] }[] = [];
  /** What the action under way has read so far. */
  #passedText: PreparedAction["passedText"];
  #lastSent: PreparedAction | undefined;
  /** Completes the record of the last input. */
  #record: ReturnType<InputRecorder> | undefined;

  constructor(
    deps: StepDeps,
    intent: Intent,
    origin: Snapshot,
    ended: AbortSignal,
    report: Progress["report"],
  ) {
    this.#deps = deps;
    this.#origin = origin;
    this.#replay = intent.replay;
    this.#live = AbortSignal.any([ended, origin.phone.connection]);
    this.#draft = { record: deps.history.draft(intent, origin) };
    const signal = AbortSignal.any([this.#live, deps.pauses.withdrawn]);
    this.#progress = startProgress(`step ${this.#draft.record.index}`, deps.clock, signal, report);
    this.#checker = new InputChecker(deps, this.#progress, origin, this.#draft);
  }

  /** Records the step whatever happens. */
  async carryOut(action: PhoneAction | Extract<Action, { action: "sequence" }>): Promise<StepResult> {
    let result: StepResult;
    try {
      await this.#checker.hideNamedSecrets(action.action === "sequence" ? action.actions : [action]);
      result = await (action.action === "sequence"
        ? this.#sendSequence(action.actions)
        : this.#sendAction(action, true, undefined));
    } catch (error) {
      const { connection } = this.#origin.phone;
      result = await this.#afterFailure(toCodedError(connection.aborted ? connection.reason : error));
    }
    result = this.#detailed(result);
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

  /** The actions were all chosen from one observation, so the sequence stops at the first unexpected result. */
  async #sendSequence(actions: readonly SingleAction[]): Promise<StepResult> {
    const total = actions.length;
    let result: StepResult | undefined;
    let textCheck: Verdict["textCheck"];
    for (const [index, action] of actions.entries()) {
      const next = actions[index + 1];
      const before = result?.snapshot ?? this.#origin;
      result = await this.#sendAction(action, index === effectIndexIn(actions), next);
      this.#actionsSent = index + 1;
      if (textCheck !== "unchecked") textCheck = result.verdict.textCheck ?? textCheck;
      const reason = next && reasonToStop({ action, before, ...result }, next, this.#origin);
      if (reason) return this.#stoppedEarly(result, reason);
    }
    if (!result) throw createError("call.arguments", { problem: "the sequence is empty" });
    const done = note("verdict.sequenceDone", { total, last: result.verdict });
    return {
      ...result,
      verdict: { ...result.verdict, ...done, ran: total, ...(textCheck && { textCheck }) },
    };
  }

  /** `hasEffect`: the planner's declared effect belongs to this action. */
  async #sendAction(
    action: PhoneAction,
    hasEffect: boolean,
    next: SingleAction | undefined,
  ): Promise<StepResult> {
    const { clock, history } = this.#deps;
    const origin = this.#origin;
    const { signal, log, report } = this.#progress;
    signal.throwIfAborted();
    // Ids are those of the first observation; the focus is wherever it is now.
    const before: Snapshot = {
      ...(this.#result?.snapshot ?? origin),
      ...(origin.listed && { listed: origin.listed }),
    };
    const startedAt = clock.now();
    const inputsBefore = this.#inputsSent;
    if (this.#result) report({ kind: "checking" });
    log(`preparing ${action.action}`);
    let prepared = await prepareAction(action, before, this.#contextFor(next));
    for (let snapshot = before; ;) {
      const result = await this.#sendUnlessTargetChanged({
        action,
        prepared,
        snapshot,
        effect: this.#draft.record.rationale.effect,
        replay: this.#replay,
        isFirst: this.#inputsSent === inputsBefore,
        isLast: hasEffect && !prepared.followUp,
      });
      if (!("verdict" in result)) {
        prepared = result;
        continue;
      }
      this.#ifStoppedNow = prepared.followUp?.ifSkipped;
      this.#passedText = prepared.passedText;
      const followUp = await prepared.followUp?.prepare(result.verdict, result.snapshot, signal);
      if (!followUp) {
        this.#ifStoppedNow = this.#passedText = undefined;
        const { verdict, snapshot: after } = result;
        const change = { action, before, after, verdict, startedAt, passedText: prepared.passedText };
        // A flow has no reader for them, and the screen may hold its secrets.
        const details = this.#replay ? [] : await describeChanges(change, history.masker, clock, this.#live);
        this.#outcomes.push({ verdict, details });
        return result;
      }
      report({ kind: "checking" });
      prepared = followUp;
      snapshot = result.snapshot;
    }
  }

  #contextFor(next: SingleAction | undefined): PrepareContext {
    const { deviceId, clock, settings, links, history, budget, collect } = this.#deps;
    return {
      clock,
      signal: this.#progress.signal,
      readBackWaitMs: settings.readBackWaitMs,
      links,
      chooser: this.#replay ? "flow" : history.record.model === null ? "script" : "model",
      earlierSteps: history.stepsOn(deviceId),
      replay: this.#replay,
      origin: this.#origin,
      followsInput: this.#inputsSent > 0,
      next,
      timeLeftMs: () => budget.timeLeftMs,
      collect,
    };
  }

  /** Gives what to do in place of the input, if its target has changed and it can be looked for again. */
  async #sendUnlessTargetChanged(pending: PendingInput): Promise<StepResult | PreparedAction> {
    const { ifTargetChanged } = pending.prepared;
    const { touches, clearances } = this.#draft.record;
    try {
      return await this.#sendInput(pending);
    } catch (error) {
      // What the person was asked about is not exchanged for something else.
      const wasAssessed = this.#draft.record.clearances.length > clearances.length;
      if (!ifTargetChanged || wasAssessed || toCodedError(error).key !== "guard.targetChanged") throw error;
      this.#draft.record = { ...this.#draft.record, touches };
      return ifTargetChanged();
    }
  }

  async #sendInput(pending: PendingInput): Promise<StepResult> {
    const { deviceId, observer, settings, approvalChecker, recordInput } = this.#deps;
    const { action, prepared, snapshot } = pending;
    await this.#checker.checkAndJournal(pending, this.#result === undefined);
    this.#isSending = prepared.send !== undefined;
    // What was sent is verified even during a pause. A wait or a look-up just ends.
    const progress = this.#isSending ? { ...this.#progress, signal: this.#live } : this.#progress;
    const result = await dispatch(progress, prepared, snapshot, {
      observer,
      settings,
      settleOverride: "settle" in action ? action.settle : undefined,
      onSent: () => {
        if (prepared.repeatsStroke) return;
        this.#record = recordInput?.({
          deviceId,
          action,
          part: this.#actionsSent,
          input: prepared.retries ?? prepared.input,
          clearance: this.#draft.record.clearances.at(-1),
          before: snapshot,
          hidesKeyboard: prepared.hidesKeyboard,
        });
      },
    });
    this.#result = result;
    approvalChecker.noteVerdict(pending, result.verdict);
    if (this.#isSending) {
      if (prepared.retries ?? prepared.repeatsStroke) this.#recordedInputs.pop();
      if (this.#record) this.#recordedInputs.push(this.#record(result));
      this.#inputsSent++;
      this.#lastSent = prepared;
    }
    this.#isSending = false;
    return result;
  }

  #detailed({ verdict, snapshot }: StepResult): StepResult {
    const isSequence = this.#draft.record.action.action === "sequence";
    const details = isSequence
      ? detailsOfSequence(this.#outcomes, verdict)
      : (this.#outcomes[0]?.details ?? []);
    return { verdict: withDetails(verdict, details), snapshot };
  }

  /** Throws the error with its execution state, or returns a partial result if earlier inputs were sent. */
  async #afterFailure(failure: CodedError): Promise<StepResult> {
    const isUnknown = this.#isSending && !refusedByAndroid.includes(failure.key);
    const hasBegun = this.#inputsSent > 0 || this.#actionsSent > 0;
    const partial = !isUnknown && hasBegun ? this.#result : undefined;
    // The list has moved on, so rows that are not given now would be missed.
    if (partial && this.#passedText && !this.#deps.history.masker.mayShowIn(partial.snapshot))
      this.#outcomes.push({ verdict: partial.verdict, details: [this.#passedText.describe()] });
    const onlyHidKeyboard = this.#lastSent?.hidesKeyboard && this.#draft.record.action.action !== "sequence";
    const reason = note(onlyHidKeyboard ? "verdict.keyboardClosed" : "verdict.nextRefused", {
      reason: failure.toJSON(),
    });
    const stopped = partial && this.#stoppedEarly(partial, reason);
    if (stopped && !this.#isSending && !this.#live.aborted && !seriousRefusals.includes(failure.code))
      return stopped;

    const known = isUnknown
      ? failure.withState("outcome_unknown")
      : this.#inputsSent > 0
        ? failure.withState("executed")
        : failure;
    // If storage is what failed, the caller still needs the first error.
    await ignoreErrors(() => this.#conclude(stopped && this.#detailed(stopped), known));
    throw known;
  }

  #stoppedEarly({ verdict, snapshot }: StepResult, reason: Note): StepResult {
    const { action } = this.#draft.record;
    if (action.action !== "sequence")
      return { snapshot, verdict: { ...verdict, status: "failed", ...(this.#ifStoppedNow ?? reason) } };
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
