import { ApprovalHistory, type Approver } from "../../agent/approval/approval-checker.ts";
import type { Snapshot } from "../../agent/observe/snapshot.ts";
import type { Caller } from "../../agent/session/pauses.ts";
import { deferred, ignoreErrors } from "../../core/async/abort.ts";
import type { Clock } from "../../core/async/clock.ts";
import { Emitter } from "../../core/async/emitter.ts";
import { createError } from "../../core/messages/errors.ts";
import type { ChosenAllowanceKind } from "../../core/records/allowance.ts";
import type { ApprovalRequest } from "../../core/records/approval-request.ts";
import type { ApprovalAnswer } from "../../core/records/approval.ts";
import type { SessionRecord } from "../../core/records/records.ts";
import { mayBeSamePhone } from "../../phone/identify.ts";
import type { Allowances } from "./allowances.ts";

interface Pending {
  request: ApprovalRequest;
  snapshot: Snapshot;
  answer: (answer: ApprovalAnswer) => void;
}

/** The questions that await the person. No command that a script can call reaches `answer`. */
export class Approvals {
  readonly onChange = new Emitter();
  readonly allowances: Allowances;
  readonly #clock: Clock;
  readonly #pending = new Map<string, Pending>();
  /** By phone identity, with the most recently used last. */
  readonly #histories = new Map<string, ApprovalHistory>();

  constructor(allowances: Allowances, clock: Clock) {
    this.allowances = allowances;
    this.#clock = clock;
  }

  list(): ApprovalRequest[] {
    return Array.from(this.#pending.values(), ({ request }) => request);
  }

  snapshots(): Snapshot[] {
    return Array.from(this.#pending.values(), ({ snapshot }) => snapshot);
  }

  /** A script's session inherits earlier denials, so it cannot clear them by opening a new one. */
  historyFor(identity: string, caller: Caller): ApprovalHistory {
    const [, earlier] = [...this.#histories].findLast(([known]) => mayBeSamePhone(known, identity)) ?? [];
    const history = (caller === "script" ? earlier : undefined) ?? new ApprovalHistory();
    this.#histories.delete(identity);
    this.#histories.set(identity, history);
    return history;
  }

  approverFor({ sessionId, settings: { approvalWaitMs } }: SessionRecord, deviceId: string): Approver {
    return async (question, snapshot, signal) => {
      const approvalId = crypto.randomUUID();
      const request = {
        ...question,
        approvalId,
        sessionId,
        deviceId,
        expiresAt: Math.round(this.#clock.now() + approvalWaitMs),
      };
      const answered = deferred<ApprovalAnswer>();
      const done = new AbortController();
      this.#pending.set(approvalId, { request, snapshot, answer: answered.resolve });
      this.onChange.emit();
      try {
        const expired = this.#clock.sleep(approvalWaitMs, AbortSignal.any([signal, done.signal]));
        return await Promise.race([answered.promise, expired.then(() => "unanswered" as const)]);
      } finally {
        done.abort();
        this.#pending.delete(approvalId);
        this.onChange.emit();
      }
    };
  }

  /** The allowance is stored first, so that the next input already finds it. */
  async answer(approvalId: string, approved: boolean, always?: ChosenAllowanceKind): Promise<void> {
    const pending = this.#pending.get(approvalId);
    if (!pending) throw createError("approval.gone");
    const offer = pending.request.offers.find(({ kind }) => kind === (always ?? "step"));
    if (always && !(approved && offer)) throw createError("approval.notOffered");
    // If a step's allowance cannot be stored, the approval still counts and the step asks again next time.
    if (approved && offer)
      await (always ? this.allowances.add(offer) : ignoreErrors(() => this.allowances.add(offer)));
    pending.answer(approved ? "approved" : "denied");
  }
}
