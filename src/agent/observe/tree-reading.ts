import { listElements } from "../../android/tree/elements.ts";
import { flatten, type Hierarchy } from "../../android/tree/hierarchy.ts";
import { isIncomplete } from "../../android/tree/web-view.ts";
import { abortable } from "../../core/async/abort.ts";
import type { Clock } from "../../core/async/clock.ts";
import { diagnostics } from "../../core/async/diagnostic-log.ts";
import { describeCause } from "../../core/messages/causes.ts";
import { CodedError, createError, toCodedError } from "../../core/messages/errors.ts";
import type { ScreenElement } from "../../core/observation.ts";
import type { PhoneState } from "../../phone/phone.ts";

export type ElementList = { elements: ScreenElement[]; cut: boolean } | CodedError;

/** A read of the tree that runs in parallel with the planner. Errors are returned as values, so they never fail a step. */
export class TreeReading {
  readonly #obsolete = new AbortController();
  readonly #done: Promise<Hierarchy | CodedError>;
  #result: Hierarchy | CodedError | undefined;

  constructor(read: ((signal: AbortSignal) => Promise<Hierarchy>) | CodedError) {
    const reading =
      read instanceof CodedError ? Promise.resolve(read) : read(this.#obsolete.signal).catch(toCodedError);
    this.#done = reading.then((result) => {
      diagnostics.add(
        "tree",
        result instanceof CodedError ? describeCause(result) : `${flatten(result.roots).length} nodes`,
      );
      this.#result = result;
      return result;
    });
  }

  /** Undefined while the read runs. */
  get result(): Hierarchy | CodedError | undefined {
    return this.#result;
  }

  /** Undefined while the read runs, and when it failed. */
  get hierarchy(): Hierarchy | undefined {
    return this.#result instanceof CodedError ? undefined : this.#result;
  }

  /** Resolves when the read ends, however long that takes. */
  get done(): Promise<Hierarchy | CodedError> {
    return this.#done;
  }

  /** Whether it can be reused for the same picture. A failed or incomplete read is worth repeating. */
  get isReusable(): boolean {
    const result = this.#result;
    return result === undefined || !(result instanceof CodedError || isIncomplete(result));
  }

  async within(limitMs: number, clock: Clock, signal: AbortSignal): Promise<Hierarchy | CodedError> {
    const done = new AbortController();
    try {
      const timeUp = clock
        .sleep(limitMs, AbortSignal.any([signal, done.signal]))
        .then(() => createError("tree.slow"));
      return await Promise.race([this.#done, timeUp]);
    } finally {
      done.abort();
    }
  }

  async elements({ size, keyboardBounds }: PhoneState, signal: AbortSignal): Promise<ElementList> {
    const result = await abortable(this.#done, signal);
    return result instanceof CodedError ? result : listElements(result, size, keyboardBounds);
  }

  /** Ends the read, and kills a dump on the phone. */
  abandon(): void {
    this.#obsolete.abort(createError("tree.slow"));
  }
}
