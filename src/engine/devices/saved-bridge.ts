import { abortable, deferred, ignoreErrors } from "../../core/async/abort.ts";
import type { Clock } from "../../core/async/clock.ts";
import type { Emitter } from "../../core/async/emitter.ts";
import { bridgedDeviceId } from "../../core/bridge-address.ts";
import type { BridgeInfo, DeviceInfo, RememberedBridge, ServerDevice } from "../../core/device.ts";
import { createError, toCodedError, type CodedError } from "../../core/messages/errors.ts";
import { followDevices, listDevices } from "../../phone/adb-server/requests.ts";
import { probeBridge } from "../../phone/transport/bridge-probe.ts";
import { BackOff } from "./back-off.ts";
import { bridgeRoute } from "./bridge-routes.ts";
import type { DeviceRoute } from "./device.ts";

/** What a bridge needs of the list of phones. */
export interface BridgeHost {
  clock: Clock;
  onChange: Emitter;
  infoOf: (deviceId: string) => DeviceInfo | undefined;
  released: () => Promise<string[]>;
  open: (route: DeviceRoute) => Promise<void>;
}

/** A remembered bridge. It keeps its phones connected, and follows an adb server's list. */
export class SavedBridge {
  remembered: RememberedBridge;
  readonly #host: BridgeHost;
  readonly #stopping = new AbortController();
  readonly #redials: BackOff;
  readonly #rewatches: BackOff;
  /** Phones whose prompt went unanswered. Connecting again would only show the prompt again. */
  readonly #refused = new Set<string>();
  #listed: ServerDevice[] | undefined;
  #onlineSerials: string[] = [];
  #error: CodedError | undefined;

  constructor(remembered: RememberedBridge, host: BridgeHost) {
    this.remembered = remembered;
    this.#host = host;
    this.#redials = new BackOff(host.clock);
    this.#rewatches = new BackOff(host.clock);
    void ignoreErrors(() => this.#keepPhones());
    if (remembered.kind === "adb_server") void this.#followServer();
  }

  describe(released: string[]): BridgeInfo {
    const { kind, url } = this.remembered;
    const state = kind === "bridge" ? this.#phoneState(released) : this.#serverState();
    const error = state === "online" || state === "connecting" ? null : (this.#error?.toJSON() ?? null);
    return { kind, url, state, error, devices: this.#listed ?? [] };
  }

  retryNow(): void {
    this.#rewatches.reset();
  }

  stop(): void {
    this.#stopping.abort(createError("phone.connectCancelled"));
  }

  #phoneState(released: string[]): BridgeInfo["state"] {
    const deviceId = bridgedDeviceId(this.remembered.url);
    const state = this.#host.infoOf(deviceId)?.state ?? "offline";
    if (state !== "offline") return state === "online" ? state : "connecting";
    if (released.includes(deviceId) || this.#refused.has(deviceId)) return "disconnected";
    return this.#error ? "waiting" : "connecting";
  }

  #serverState(): BridgeInfo["state"] {
    if (this.#listed) return "online";
    return this.#error ? "waiting" : "connecting";
  }

  async #keepPhones(): Promise<void> {
    const { signal } = this.#stopping;
    while (!signal.aborted) {
      const changed = deferred();
      const unsubscribe = this.#host.onChange.on(changed.resolve);
      const missing = await this.#missingPhones();
      if (missing.length === 0) {
        this.#redials.reset();
        await ignoreErrors(() => abortable(changed.promise, signal));
      } else {
        await Promise.all(missing.map((route) => this.#redial(route)));
        await this.#redials.wait(signal);
      }
      unsubscribe();
    }
  }

  async #missingPhones(): Promise<DeviceRoute[]> {
    const { kind, url, serials } = this.remembered;
    const ready = (this.#listed ?? []).filter(
      ({ serial, state }) => state === "device" && serials.includes(serial),
    );
    const routes =
      kind === "bridge"
        ? [bridgeRoute({ kind, url })]
        : ready.map(({ serial }) => bridgeRoute({ kind, url, serial }));
    const released = await this.#host.released();
    return routes.filter(({ deviceId }) => {
      const state = this.#host.infoOf(deviceId)?.state ?? "offline";
      if (state === "online") {
        this.#refused.delete(deviceId);
        this.#error = undefined;
      }
      return state === "offline" && !released.includes(deviceId) && !this.#refused.has(deviceId);
    });
  }

  async #redial(route: DeviceRoute): Promise<void> {
    const { signal } = this.#stopping;
    try {
      if (!(await this.#isBack(route))) return;
      if ((await this.#host.released()).includes(route.deviceId) || signal.aborted) return;
      await this.#host.open(route);
      this.#note(undefined);
    } catch (error) {
      const failure = toCodedError(error);
      if (failure.code === "device_unauthorized") this.#refused.add(route.deviceId);
      this.#note(failure.code === "cancelled" ? undefined : failure);
    }
  }

  /** Asking first keeps a phone that is still away from flickering between states. */
  async #isBack({ deviceId }: DeviceRoute): Promise<boolean> {
    const { kind, url } = this.remembered;
    const { signal } = this.#stopping;
    if (kind === "bridge") return probeBridge(url, kind, signal).then(() => true);
    return (await this.#listAfresh()).some(
      ({ serial, state }) => state === "device" && bridgedDeviceId(url, serial) === deviceId,
    );
  }

  /** adb 29 does not report a phone that drops off the network, so a lost connection calls for a new list. */
  #checkForLosses(): void {
    const { url } = this.remembered;
    const isOnline = (serial: string): boolean =>
      this.#host.infoOf(bridgedDeviceId(url, serial))?.state === "online";
    const before = this.#onlineSerials;
    this.#onlineSerials = (this.#listed ?? []).map(({ serial }) => serial).filter(isOnline);
    if (!before.every(isOnline)) void ignoreErrors(() => this.#listAfresh());
  }

  async #listAfresh(): Promise<ServerDevice[]> {
    const devices = await listDevices(this.remembered.url, this.#stopping.signal);
    if (this.#listed) this.#show(devices);
    return devices;
  }

  #show(devices: ServerDevice[]): void {
    const listed = devices.map(({ serial, state, model }) => ({ serial, state, model }));
    // The server repeats its list at each of its own attempts to reconnect.
    if (JSON.stringify(listed) === JSON.stringify(this.#listed)) return;
    this.#listed = listed;
    this.#redials.reset();
    this.#note(undefined);
  }

  async #followServer(): Promise<void> {
    const { signal } = this.#stopping;
    const unsubscribe = this.#host.onChange.on(() => this.#checkForLosses());
    signal.addEventListener("abort", unsubscribe);
    while (!signal.aborted) {
      let failure: CodedError = createError("bridge.noTarget", { url: this.remembered.url });
      try {
        for await (const devices of followDevices(this.remembered.url, signal)) {
          this.#rewatches.reset();
          this.#show(devices);
        }
      } catch (error) {
        failure = toCodedError(error);
      }
      this.#listed = undefined;
      this.#note(failure);
      await this.#rewatches.wait(signal);
    }
  }

  #note(error: CodedError | undefined): void {
    this.#error = error;
    this.#host.onChange.emit();
  }
}
