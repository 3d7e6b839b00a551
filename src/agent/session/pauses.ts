import { deferred, type Deferred } from "../../core/async/abort.ts";
import { Emitter } from "../../core/async/emitter.ts";
import { createError, type CodedError } from "../../core/messages/errors.ts";

export type Caller = "person" | "script";

export interface Pause {
  /** `person`: only they can lift it. `phone`: it is locked or unplugged, and the run goes on once it is back. */
  by: Caller | "phone";
  /** What the person must put right, when the session paused itself. */
  reason: CodedError | null;
}

/** Whether a session may act, and who may say that it can again. */
export class Pauses {
  readonly onChange = new Emitter();
  #current: Pause | undefined;
  #changed: Deferred<void> = deferred();
  #withdrawal = new AbortController();

  get current(): Pause | undefined {
    return this.#current;
  }

  /** Aborts when whatever is being decided or prepared must be dropped. */
  get withdrawn(): AbortSignal {
    return this.#withdrawal.signal;
  }

  /** Resolves at the next pause or resumption. */
  get changed(): Promise<void> {
    return this.#changed.promise;
  }

  /** An input that was already sent is still verified and recorded. */
  begin(by: Pause["by"], reason: CodedError | null = null): void {
    const current = this.#current;
    // A pause holds until it is lifted. One of the phone's would end by itself, so it replaces no other.
    if (current?.by === "person" || (by === "phone" && current?.by === "script")) return;
    this.#withdrawal.abort(createError("session.paused"));
    this.#set({ by, reason: reason ?? (current?.by === "script" ? current.reason : null) });
  }

  lift(by: Caller): void {
    if (!this.#current) return;
    if (this.#current.by === "person" && by !== "person") throw createError("session.pausedByPerson");
    this.#withdrawal = new AbortController();
    this.#set(undefined);
  }

  /** Drops the decision in progress without pausing. */
  interrupt(): void {
    if (this.#current) return;
    this.#withdrawal.abort(createError("session.redirected"));
    this.#withdrawal = new AbortController();
  }

  #set(pause: Pause | undefined): void {
    this.#current = pause;
    this.#changed.resolve();
    this.#changed = deferred();
    this.onChange.emit();
  }
}
