import { signal } from "@preact/signals";
import { checkIds, type Check, type CheckId } from "../../core/doctor.ts";
import type { TaplineError } from "../../core/messages/errors.ts";
import { call } from "../engine.ts";

/** One phone's checklist. Each check is asked by itself, so that a slow one holds up no other. */
export class CheckRunner {
  readonly checks = signal<Partial<Record<CheckId, Check>>>({});
  readonly error = signal<TaplineError | null>(null);
  readonly #deviceId: string | undefined;
  /** The checks under way, and whether each was asked for again meanwhile. */
  readonly #running = new Map<CheckId, boolean>();

  constructor(deviceId: string | undefined) {
    this.#deviceId = deviceId;
  }

  startOver(): void {
    this.checks.value = {};
    for (const id of checkIds) void this.#check(id);
  }

  /**
   * Repeats checks to notice fixes that raise no event, such as unlocking the phone or turning on one of its
   * switches.
   */
  recheckUnresolved(): void {
    for (const { id, status, messageKey } of Object.values(this.checks.value)) {
      // Each dump suspends accessibility services, so a check that needed one is repeated only on request.
      const usesDump = messageKey === "tree.unreadable" || messageKey === "tree.dumped";
      if (status !== "pass" && !usesDump && !this.#running.has(id)) void this.#check(id);
    }
  }

  async #check(id: CheckId): Promise<void> {
    const isRunning = this.#running.has(id);
    this.#running.set(id, isRunning);
    if (isRunning) return;
    const result = await call("doctor", { deviceId: this.#deviceId, only: [id] });
    const isOutdated = this.#running.get(id);
    this.#running.delete(id);
    if (isOutdated) return this.#check(id);
    this.error.value = result.ok ? null : result.error;
    if (result.ok) this.checks.value = { ...this.checks.value, [id]: result.value.checks[0] };
  }
}
