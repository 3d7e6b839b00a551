import { quietly } from "../core/abort.ts";
import type { Action } from "../core/actions.ts";
import type { Clock } from "../core/clock.ts";
import { fault, toFault, type Fault } from "../core/errors.ts";
import type { Mark } from "../core/mark.ts";
import { note, type Note } from "../core/notes.ts";
import type { StepRecord, Verdict } from "../core/records.ts";
import type { Settings } from "../core/settings.ts";
import { hiddenText, isSecretHandOver, type StepAction } from "../core/step-action.ts";
import { addUsage } from "../core/usage.ts";
import type { LinkBook } from "../links/book.ts";
import type { Budget } from "./budget.ts";
import { dispatch, type StepResult } from "./dispatch.ts";
import type { Passage } from "./approval/reasons.ts";
import type { Approver, Assessment, Gate } from "./gate.ts";
import { guard, guardPixels } from "./guard.ts";
import { isOnSecretField } from "./inspect.ts";
import type { Intent, Replaying } from "./intent.ts";
import type { Marker } from "./journal.ts";
import type { Logbook } from "./logbook.ts";
import type { Move } from "./move.ts";
import { prepareMove, type PhoneAction } from "./moves.ts";
import type { Observer } from "./observer.ts";
import type { Pauses } from "./pauses.ts";
import type { Progress } from "./progress.ts";
import { changesBetween, type Sight } from "./sight.ts";
import { Stopwatch } from "./stopwatch.ts";

export interface StepParts {
  deviceId: string;
  observer: Observer;
  logbook: Logbook;
  pauses: Pauses;
  gate: Gate;
  approver: Approver;
  budget: Budget;
  progress: Progress;
  links: LinkBook;
  marker: Marker | undefined;
  clock: Clock;
  settings: Settings;
}

/** Android's own word that it did nothing. Any other failure after sending leaves the outcome unknown. */
const refusedByAndroid: readonly string[] = [
  "input.denied",
  "app.launch",
  "app.unknownUser",
  "app.otherProfile",
];

/** Refusals that stay errors when they stop a later input of an action. Others become part of its verdict. */
const weighty: readonly string[] = ["approval_denied", "human_required", "budget_exhausted", "device_locked"];

/** One action's way through the pipeline. Each of its inputs is guarded, cleared and journalled by itself. */
export class Step {
  readonly #parts: StepParts;
  readonly #origin: Sight;
  /** Aborts on Stop or an unplug. */
  readonly #live: AbortSignal;
  /** Also aborts on a pause, which calls off only what is not yet sent. */
  readonly #unsent: AbortSignal;
  readonly #replay: Replaying | undefined;
  readonly #marks: Mark[] = [];
  readonly #stopwatch: Stopwatch;
  #record: StepRecord;
  #result: StepResult | undefined;
  #inputsSent = 0;
  #isSending = false;
  #actionsSent = 0;
  #ifStoppedNow: Note | undefined;

  constructor(parts: StepParts, intent: Intent, origin: Sight, ended: AbortSignal) {
    this.#parts = parts;
    this.#origin = origin;
    this.#stopwatch = new Stopwatch(parts.clock);
    this.#replay = intent.replay;
    this.#live = AbortSignal.any([ended, origin.phone.connection]);
    this.#unsent = AbortSignal.any([this.#live, parts.pauses.withdrawn]);
    this.#record = parts.logbook.draft(intent, origin);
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
      result = await this.#afterFailure(toFault(connection.aborted ? connection.reason : error));
    }
    const { verdict } = result;
    if (!this.#replay)
      this.#parts.progress.add(
        { action, touches: this.#record.touches, on: this.#origin },
        verdict.changed !== false,
      );
    await this.#conclude(result, null).catch((error: unknown) => {
      throw toFault(error).withState("executed");
    });
    return result;
  }

  /** The actions were all chosen on one observation, so the first surprise ends them. */
  async #sendSequence(actions: readonly PhoneAction[]): Promise<StepResult> {
    const total = actions.length;
    let result: StepResult | undefined;
    let textCheck: Verdict["textCheck"];
    for (const [index, action] of actions.entries()) {
      const surprise = result && surpriseIn(result, this.#origin);
      if (result && surprise) return this.#stoppedEarly(result, surprise);
      result = await this.#sendAction(action, index === total - 1);
      this.#actionsSent = index + 1;
      if (textCheck !== "unchecked") textCheck = result.verdict.textCheck ?? textCheck;
    }
    if (!result) throw fault("call.arguments", { problem: "the sequence is empty" });
    const done = note("verdict.sequenceDone", { total, last: result.verdict.message });
    return {
      ...result,
      verdict: { ...result.verdict, ...done, ran: total, ...(textCheck && { textCheck }) },
    };
  }

  async #sendAction(action: PhoneAction, isLastAction: boolean): Promise<StepResult> {
    const { observer, clock, settings, links, logbook, gate, marker } = this.#parts;
    const origin = this.#origin;
    const settleOverride = "settle" in action ? action.settle : undefined;
    const context = { observer, clock, settings, settleOverride, stopwatch: this.#stopwatch };
    this.#unsent.throwIfAborted();
    // Ids and targets are those of the first observation; the focus is wherever it is now.
    let sight: Sight = {
      ...(this.#result?.sight ?? origin),
      ...(origin.listed && { listed: origin.listed }),
    };
    let move = await prepareMove(action, sight, {
      clock,
      signal: this.#unsent,
      readBackWaitMs: settings.readBackWaitMs,
      links,
      chooser: this.#replay ? "flow" : logbook.record.model === null ? "script" : "model",
      earlierSteps: logbook.stepsOn(this.#parts.deviceId),
      replay: this.#replay,
    });
    for (;;) {
      const passage: Passage = {
        action,
        move,
        sight,
        effect: this.#record.rationale.effect,
        replay: this.#replay,
        isFirst: this.#inputsSent === 0,
        isLast: isLastAction && !move.followUp,
      };
      await this.#clear(passage);
      this.#isSending = move.send !== undefined;
      // What was sent is verified even during a pause. A wait or a look-up just ends.
      const signal = this.#isSending ? this.#live : this.#unsent;
      const result = (this.#result = await dispatch(move, sight, { ...context, signal }));
      gate.noteVerdict(passage, result.verdict);
      if (marker && this.#isSending) {
        const [part, clearance] = [this.#actionsSent, this.#record.clearances.at(-1)];
        this.#marks.push(marker({ part, exposure: move.exposure, clearance, before: sight, result }));
      }
      this.#inputsSent += Number(this.#isSending);
      this.#isSending = false;

      this.#ifStoppedNow = move.followUp?.ifSkipped;
      const next: Move | undefined = await move.followUp?.prepare(result.verdict, result.sight, this.#unsent);
      if (!next) break;
      [move, sight] = [next, result.sight];
    }
    this.#ifStoppedNow = undefined;
    return this.#result;
  }

  /** Guard, approve, guard again, journal. When this returns, the input may go. */
  async #clear(passage: Passage): Promise<void> {
    const { deviceId, logbook, gate, budget, progress, clock, settings } = this.#parts;
    const { move, sight } = passage;
    const signal = this.#unsent;
    const origin = this.#origin;
    const decidedOn = move.premise.needs === "target" ? origin : sight;
    const guardNow = (): Promise<void> => guard(decidedOn, move.premise, { clock, settings, signal });
    signal.throwIfAborted();
    const touches = [...this.#record.touches, ...(move.touches ?? [])];
    this.#record = { ...this.#record, touches };
    // A flow's own steps are finite and cost nothing, so no budget holds them.
    const counts = !this.#replay;
    if (counts && !this.#result) progress.check({ action: this.#record.action, touches, on: origin });
    if (counts && move.send) budget.checkOperation(deviceId);
    else if (counts) budget.checkTime();

    // Every wait comes first, so that the guard has the last word.
    const [assessment] = await Promise.all([
      move.send && this.#assess(passage),
      move.premise.needs === "target" && sight.phone.untilTouchable(move.premise.at, signal),
    ]);
    await guardNow();
    if (assessment) {
      const { question, clearance, inspection } = assessment;
      const recorded = { ...clearance };
      this.#record = { ...this.#record, clearances: [...this.#record.clearances, recorded] };
      if (question) {
        budget.setWaiting(`approval on ${deviceId}`, true);
        this.#stopwatch.lap("checkMs");
        recorded.answer = "unanswered";
        recorded.answer = await this.#parts
          .approver(logbook.secrecy.mask(question), sight, signal)
          .finally(() => {
            budget.setWaiting(`approval on ${deviceId}`, false);
            this.#stopwatch.lap("approvalMs");
          });
        if (recorded.answer !== "approved") {
          gate.noteDenied(passage, inspection);
          throw fault(recorded.answer === "denied" ? "approval.denied" : "approval.unanswered");
        }
        await guardNow();
      }
    }
    // Stored first, so that a crash from here on leaves "may have happened" and never a silent repeat.
    await logbook.write(this.#record, origin);
    signal.throwIfAborted();
    guardPixels(decidedOn, move.premise, { clock, settings });
    if (assessment) {
      gate.noteSent(passage, assessment);
      if (counts) budget.countOperation(deviceId);
    }
  }

  async #assess(passage: Passage): Promise<Assessment> {
    const { gate, logbook } = this.#parts;
    const { action, move, sight } = passage;
    const hideText = async (): Promise<void> => {
      if (action.action !== "type") return;
      this.#record = { ...this.#record, action: withoutText(this.#record.action) };
      await quietly(() => logbook.learnSecret(action.text));
    };
    try {
      const assessment = await gate.assess(passage, this.#unsent);
      // The tap that is to focus the field is stored first, and may be all that is sent.
      if (move.exposure?.kind === "touch" && isOnSecretField(move.exposure, sight)) await hideText();
      return assessment;
    } catch (error) {
      if (isSecretHandOver(toFault(error).key)) await hideText();
      throw error;
    } finally {
      // A second look is paid for by the step that needed it.
      const usage = logbook.takeUsage();
      if (usage) this.#record = { ...this.#record, usage: addUsage(this.#record.usage, usage) };
    }
  }

  /** Throws the failure with what is known of the input, unless the inputs that did go make a verdict. */
  async #afterFailure(failure: Fault): Promise<StepResult> {
    const isUnknown = this.#isSending && !refusedByAndroid.includes(failure.key);
    const partial = !isUnknown && this.#inputsSent > 0 ? this.#result : undefined;
    const stopped = partial && this.#stoppedEarly(partial, `The next was refused: ${failure.message}`);
    if (stopped && !this.#isSending && !this.#live.aborted && !weighty.includes(failure.code)) return stopped;

    const known = isUnknown
      ? failure.withState("outcome_unknown")
      : stopped
        ? failure.withState("executed")
        : failure;
    // If storage is what failed, the caller still needs the first error.
    await quietly(() => this.#conclude(stopped, known));
    throw known;
  }

  #stoppedEarly({ verdict, sight }: StepResult, reason: string): StepResult {
    const { action } = this.#record;
    if (action.action !== "sequence")
      return { sight, verdict: { ...verdict, status: "failed", ...this.#ifStoppedNow } };
    const ran = this.#actionsSent;
    const stopped = note("verdict.sequenceStopped", {
      ran,
      total: action.actions.length,
      reason: this.#ifStoppedNow?.message ?? reason,
    });
    return { sight, verdict: { ...verdict, status: "failed", ran, ...stopped } };
  }

  #conclude(result: StepResult | undefined, failure: Fault | null): Promise<void> {
    // Once the person has the phone, what is on its screen is theirs.
    const after = this.#parts.pauses.current?.by === "person" ? undefined : result?.sight;
    const step = {
      ...this.#record,
      verdict: result?.verdict ?? null,
      after: after?.facts ?? null,
      ...(after && { changes: changesBetween(this.#origin, after) }),
      error: failure?.toJSON() ?? null,
      timings: { ...this.#record.timings, ...this.#stopwatch.totals },
    };
    return this.#parts.logbook.conclude(step, after ?? this.#origin, this.#marks);
  }
}

function surpriseIn({ verdict, sight }: StepResult, origin: Sight): string | undefined {
  if (verdict.status === "failed" || verdict.status === "no_effect") return verdict.message;
  return sight.facts.activity === origin.facts.activity ? undefined : note("verdict.otherPage").message;
}

/** Text that was meant for a password field is not stored. */
function withoutText(action: StepAction): StepAction {
  return JSON.parse(
    JSON.stringify(action, (field, value: unknown) => (field === "text" ? hiddenText : value)),
  ) as StepAction;
}
