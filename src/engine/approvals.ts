import type { Approver } from "../agent/gate.ts";
import type { Sight } from "../agent/sight.ts";
import { deferred } from "../core/abort.ts";
import type { ApprovalAnswer, ApprovalRequest } from "../core/approval.ts";
import type { Clock } from "../core/clock.ts";
import { Emitter } from "../core/emitter.ts";
import { fault } from "../core/errors.ts";
import type { SessionRecord } from "../core/records.ts";

interface Pending {
  request: ApprovalRequest;
  sight: Sight;
  answer: (answer: ApprovalAnswer) => void;
}

/** The questions that await the person. No command that a script can call reaches `answer`. */
export class Approvals {
  readonly onChange = new Emitter();
  readonly #clock: Clock;
  readonly #pending = new Map<string, Pending>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  list(): ApprovalRequest[] {
    return Array.from(this.#pending.values(), ({ request }) => request);
  }

  sights(): Sight[] {
    return Array.from(this.#pending.values(), ({ sight }) => sight);
  }

  approverFor({ sessionId, settings: { approvalWaitMs } }: SessionRecord, deviceId: string): Approver {
    return async (question, sight, signal) => {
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
      this.#pending.set(approvalId, { request, sight, answer: answered.resolve });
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

  answer(approvalId: string, approved: boolean): void {
    const pending = this.#pending.get(approvalId);
    if (!pending) throw fault("approval.gone");
    pending.answer(approved ? "approved" : "denied");
  }
}
