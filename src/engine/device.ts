import { quietly } from "../core/abort.ts";
import type { Clock } from "../core/clock.ts";
import type { DeviceInfo } from "../core/device.ts";
import { fault, toFault, type Fault } from "../core/errors.ts";
import type { OwedSettingsLedger } from "../phone/borrowed-settings.ts";
import { connectPhone } from "../phone/connect.ts";
import type { ConnectedPhone } from "../phone/connected-phone.ts";
import type { OpenLink } from "../phone/transport.ts";

export interface DeviceRoute {
  deviceId: string;
  kind: DeviceInfo["kind"];
  /** What to call it until it says its model. */
  name: string;
  openLink: OpenLink;
}

/** One phone as the person knows it, across unplugs and reconnections. */
export class Device {
  readonly #route: DeviceRoute;
  readonly #ledger: OwedSettingsLedger;
  readonly #clock: Clock;
  readonly #onChange: () => void;
  #name: string;
  #state: DeviceInfo["state"] = "offline";
  #error: Fault | undefined;
  #phone: ConnectedPhone | undefined;
  #attempt: { done: Promise<void>; cancel: AbortController } | undefined;
  #closing: Promise<void> | undefined;

  constructor(route: DeviceRoute, ledger: OwedSettingsLedger, clock: Clock, onChange: () => void) {
    this.#route = route;
    this.#name = route.name;
    this.#ledger = ledger;
    this.#clock = clock;
    this.#onChange = onChange;
  }

  get info(): DeviceInfo {
    const { deviceId, kind } = this.#route;
    const screen = this.#phone?.screen;
    return {
      deviceId,
      kind,
      model: this.#name,
      name: this.#name,
      state: this.#state,
      capture: screen?.mode ?? null,
      captureError: screen?.fault?.toJSON() ?? null,
      error: this.#error?.toJSON() ?? null,
    };
  }

  get phone(): ConnectedPhone | undefined {
    return this.#phone;
  }

  requirePhone(): ConnectedPhone {
    if (!this.#phone) throw fault("phone.offline");
    return this.#phone;
  }

  /** Joins an attempt that is under way. */
  async connect(): Promise<void> {
    if (this.#phone) return;
    if (!this.#attempt) {
      const cancel = new AbortController();
      this.#attempt = { cancel, done: this.#open(cancel.signal).finally(() => (this.#attempt = undefined)) };
    }
    await this.#attempt.done;
  }

  async disconnect(): Promise<void> {
    this.#attempt?.cancel.abort(fault("phone.connectCancelled"));
    await quietly(() => this.#attempt?.done);
    await this.#phone?.handBack();
    await this.#phone?.close(fault("phone.released"));
  }

  async #open(signal: AbortSignal): Promise<void> {
    this.#enter("connecting");
    try {
      // The last connection must have let go of the interface first.
      await this.#closing;
      const onPrompt = (): void => this.#enter("unauthorized");
      const phone = await connectPhone({
        ledger: this.#ledger,
        openLink: this.#route.openLink,
        clock: this.#clock,
        onPrompt,
        signal,
      });
      phone.connection.addEventListener("abort", () => {
        const reason = toFault(phone.connection.reason);
        this.#closing = phone.close(reason);
        this.#phone = undefined;
        this.#enter("offline", reason);
      });
      phone.screen.onModeChange.on(this.#onChange);
      this.#phone = phone;
      this.#name = phone.model ?? this.#name;
      this.#enter("online");
    } catch (error) {
      this.#enter("offline", toFault(error));
      throw error;
    }
  }

  #enter(state: DeviceInfo["state"], error?: Fault): void {
    this.#state = state;
    this.#error = error;
    this.#onChange();
  }
}
