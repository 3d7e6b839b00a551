import type { Caller } from "../../agent/session/pauses.ts";
import type { CodedError } from "../../core/messages/errors.ts";
import type { Claimant } from "../../core/status.ts";
import { shorten } from "../../core/messages/template.ts";
import type { Devices } from "../devices/devices.ts";
import type { Holds } from "./holds.ts";
import type { Ownership } from "./ownership.ts";
import { takeControl, type PhoneClaim } from "./phone-claim.ts";

interface Deps {
  devices: Devices;
  holds: Holds;
  ownership: Ownership;
}

export interface Application {
  claimant: Claimant;
  deviceIds: readonly string[];
  caller: Caller;
  waitMs: number;
  /** Throws if the session, now that it has its phones, may not begin after all. */
  confirm?: (() => Promise<void>) | undefined;
}

/** A session that does not have all of its phones yet. */
export interface Waiter extends Pick<Application, "claimant" | "deviceIds"> {
  stop: (cause: CodedError) => void;
}

/** Gets sessions their phones, and knows which of this tab's are still waiting. */
export class Admissions {
  readonly #deps: Deps;
  readonly #waiters = new Set<Waiter>();

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  get waiters(): Waiter[] {
    return [...this.#waiters];
  }

  async admit({ claimant, deviceIds, caller, waitMs, confirm }: Application): Promise<PhoneClaim[]> {
    const { holds } = this.#deps;
    const stopping = new AbortController();
    const waiter = {
      claimant: { ...claimant, objective: shorten(claimant.objective, 80) },
      deviceIds,
      stop: (cause: CodedError) => stopping.abort(cause),
    };
    const refuseIfHeld = async (deviceId: string): Promise<void> => {
      // The person's start lets a script's session in once, and not past a later Stop.
      const isScript = caller === "script" || (claimant.driver === "script" && !this.#waiters.has(waiter));
      if (isScript) await holds.refuseIfHeld(deviceId);
    };
    const deps = { ...this.#deps, refuseIfHeld, stopped: stopping.signal };
    let controls: PhoneClaim[] = [];
    this.#waiters.add(waiter);
    try {
      await Promise.all(deviceIds.map(refuseIfHeld));
      controls = await takeControl(deviceIds, waiter.claimant, waitMs, deps);
      await confirm?.();
      stopping.signal.throwIfAborted();
      if (caller === "person") await Promise.all(deviceIds.map((deviceId) => holds.set(deviceId, false)));
      // Again: one phone may have been held during the wait for another.
      await Promise.all(deviceIds.map(refuseIfHeld));
      stopping.signal.throwIfAborted();
      return controls;
    } catch (error) {
      await Promise.all(controls.map((control) => control.end()));
      throw error;
    } finally {
      this.#waiters.delete(waiter);
    }
  }
}
