import { ignoreErrors } from "../../core/async/abort.ts";
import type { Clock } from "../../core/async/clock.ts";
import type { DeviceInfo } from "../../core/device.ts";
import { createError, toCodedError, type CodedError } from "../../core/messages/errors.ts";
import { connectPhone } from "../../phone/connect.ts";
import type { ConnectedPhone } from "../../phone/connected-phone.ts";
import type { Identified } from "../../phone/identify.ts";
import type { ProfileRecord } from "../../phone/settings-files.ts";
import type { OpenConnection } from "../../phone/transport/phone-connection.ts";
import { claimFromCommand } from "./command-claim.ts";
import type { PhoneNames } from "./phone-names.ts";
import type { PhoneRecords } from "./phone-records.ts";
import type { TestPhones } from "./test-phones.ts";

export interface DeviceRoute {
  deviceId: string;
  kind: DeviceInfo["kind"];
  /** What to call it until it says its model. */
  name: string;
  openConnection: OpenConnection;
  /** The address of the built-in bridge that it goes through, if any. */
  commandBridge?: string | undefined;
  /** Throws when the phone that answered belongs under another id. */
  confirm?: (identity: string) => void;
  /** Looks for a better reason why connecting failed. */
  explain?: (failure: CodedError, signal: AbortSignal) => Promise<CodedError>;
}

export interface DeviceDeps {
  records: PhoneRecords;
  names: PhoneNames;
  testPhones: TestPhones;
  clock: Clock;
  onChange: () => void;
  /** In the `tapline` command's own window, the address of its bridge. */
  commandBridge: string | undefined;
}

/** One phone as the person knows it, across unplugs and reconnections. */
export class Device {
  readonly #route: DeviceRoute;
  readonly #deps: DeviceDeps;
  #model: string;
  #name: string;
  #identity: string | undefined;
  #testApps: string[] | undefined;
  /** Each look at the mark waits for the last, so that an old answer never follows a newer one. */
  #markShown: Promise<void> = Promise.resolve();
  #state: DeviceInfo["state"] = "offline";
  #error: CodedError | undefined;
  #phone: ConnectedPhone | undefined;
  #attempt: { done: Promise<void>; cancel: AbortController } | undefined;
  #closing: Promise<void> | undefined;

  constructor(route: DeviceRoute, deps: DeviceDeps) {
    this.#route = route;
    this.#deps = deps;
    this.#model = route.name;
    this.#name = deps.names.take(route.deviceId, route.name);
  }

  get info(): DeviceInfo {
    const { deviceId, kind } = this.#route;
    const screen = this.#phone?.screen;
    return {
      deviceId,
      kind,
      model: this.#model,
      name: this.#name,
      state: this.#state,
      capture: screen?.mode ?? null,
      captureError: screen?.error?.toJSON() ?? null,
      touchError: this.#phone?.touches.error?.toJSON() ?? null,
      error: this.#error?.toJSON() ?? null,
      ...(this.#testApps && { testApps: this.#testApps }),
    };
  }

  get phone(): ConnectedPhone | undefined {
    return this.#phone;
  }

  /** Of the phone that answered last, even if it is away now. */
  get identity(): string | undefined {
    return this.#identity;
  }

  /** Undefined goes back to the model. */
  showName(name: string | undefined): void {
    this.#name = this.#deps.names.take(this.#route.deviceId, name ?? this.#model);
  }

  /** In doubt, the mark is shown. What it allows is proved anew at each step. */
  showTestPhone(): Promise<void> {
    return (this.#markShown = this.#markShown.then(async () => {
      const phone = this.#phone;
      const mark = await this.#deps.testPhones.of(this.#identity ?? "");
      const isCopy =
        mark && phone && !(await phone.testMarker.isThere(mark, phone.connection).catch(() => true));
      this.#testApps = isCopy ? undefined : mark?.apps;
    }));
  }

  requirePhone(): ConnectedPhone {
    if (!this.#phone) throw createError("phone.offline");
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
    this.#attempt?.cancel.abort(createError("phone.connectCancelled"));
    await ignoreErrors(() => this.#attempt?.done);
    await this.#phone?.handBack();
    await this.#phone?.close(createError("phone.released"));
  }

  async #open(signal: AbortSignal): Promise<void> {
    this.#enter("connecting");
    try {
      // The last connection must have let go of the interface first.
      await this.#closing;
      const onPrompt = (): void => this.#enter("unauthorized");
      const phone = await connectPhone({
        admit: (found, connection) => this.#admit(found, connection),
        openConnection: this.#route.openConnection,
        provenBuilds: this.#deps.records.provenBuilds,
        clock: this.#deps.clock,
        onPrompt,
        signal,
      });
      phone.connection.addEventListener("abort", () => {
        const reason = toCodedError(phone.connection.reason);
        this.#closing = phone.close(reason);
        this.#phone = undefined;
        this.#enter("offline", reason);
      });
      phone.screen.onModeChange.on(this.#deps.onChange);
      phone.touches.onErrorChange.on(this.#deps.onChange);
      this.#phone = phone;
      this.#enter("online");
      if (this.#testApps) void this.showTestPhone().then(this.#deps.onChange);
    } catch (error) {
      const failure = toCodedError(error);
      const reason = (await this.#route.explain?.(failure, signal)) ?? failure;
      this.#enter("offline", reason);
      throw reason;
    }
  }

  async #admit({ identity, model }: Identified, connection: AbortSignal): Promise<ProfileRecord> {
    const { records } = this.#deps;
    this.#route.confirm?.(identity);
    const commandBridge = this.#route.commandBridge ?? this.#deps.commandBridge;
    // Each page has demo phones of its own.
    if (commandBridge && this.#route.kind !== "demo")
      await claimFromCommand(commandBridge, identity, connection);
    await records.noteIdentity(this.#route.deviceId, identity);
    this.#identity = identity;
    this.#model = model || this.#model;
    this.showName(await records.nameOf(identity));
    await this.showTestPhone();
    return records.changedSettings(identity, connection);
  }

  #enter(state: DeviceInfo["state"], error?: CodedError): void {
    this.#state = state;
    this.#error = error;
    this.#deps.onChange();
  }
}
