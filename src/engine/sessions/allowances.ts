import type { Clock } from "../../core/async/clock.ts";
import type { Allowance, AllowanceScope } from "../../core/records/allowance.ts";
import type { PreferenceStore } from "../../store/store.ts";

/** A step's target may look different from run to run. Only its latest looks are kept. */
const maxLooksPerStep = 8;

/** What the person has allowed for good, on this computer. Only their answer to an approval adds to it. */
export class Allowances {
  readonly #store: PreferenceStore;
  readonly #clock: Clock;

  constructor(store: PreferenceStore, clock: Clock) {
    this.#store = store;
    this.#clock = clock;
  }

  /** Oldest first. */
  async list(): Promise<Allowance[]> {
    return (await this.#store.preference("allowances")) ?? [];
  }

  add(scope: AllowanceScope): Promise<void> {
    const added = { ...scope, allowanceId: crypto.randomUUID(), createdAt: this.#clock.now() };
    return this.#store.updatePreference("allowances", (all = []) => {
      const outdated = all.filter((each) => isSameStep(each, scope)).slice(0, 1 - maxLooksPerStep);
      return [...all.filter((each) => !outdated.includes(each)), added];
    });
  }

  revoke(isRevoked: (allowance: Allowance) => boolean): Promise<void> {
    return this.#store.updatePreference("allowances", (all = []) => all.filter((each) => !isRevoked(each)));
  }
}

function isSameStep(a: AllowanceScope, b: AllowanceScope): boolean {
  return a.kind === "step" && b.kind === "step" && a.flowId === b.flowId && a.key === b.key;
}
