import { ignoreErrors } from "../../core/async/abort.ts";
import type { Clock } from "../../core/async/clock.ts";

export interface LeaseDeps {
  clock: Clock;
  leaseMs: number;
  /** Whether the script is waiting for Tapline or for the user, which does not count as idle time. */
  isKeptWaiting: () => boolean;
  onExpiry: () => unknown;
  ended: AbortSignal;
}

/** Frees the phones of a script that has gone away without closing its session. */
export class Lease {
  readonly #deps: LeaseDeps;
  #renewedAt: number;

  constructor(deps: LeaseDeps) {
    this.#deps = deps;
    this.#renewedAt = deps.clock.now();
    void ignoreErrors(() => this.#watch());
  }

  get leftMs(): number {
    const { clock, leaseMs, isKeptWaiting } = this.#deps;
    return isKeptWaiting() ? leaseMs : Math.max(0, Math.round(this.#renewedAt + leaseMs - clock.now()));
  }

  renew(): void {
    this.#renewedAt = this.#deps.clock.now();
  }

  async #watch(): Promise<void> {
    const { clock, leaseMs, ended, onExpiry } = this.#deps;
    do await clock.sleep(Math.max(1, Math.round(this.#renewedAt + leaseMs - clock.now())), ended);
    while (this.#isExtended());
    await onExpiry();
  }

  #isExtended(): boolean {
    if (this.#deps.isKeptWaiting()) this.renew();
    return this.leftMs > 0;
  }
}
