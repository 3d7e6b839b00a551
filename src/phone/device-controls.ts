import type { Adb } from "@yume-chan/adb";
import { parseFailure } from "../android/failure.ts";
import {
  firstApiWithTestProviders,
  lastLocationCommand,
  locationProviders,
  parseMockLocation,
  setLocationCommand,
} from "../android/location.ts";
import { listMediaCommand, listsMedia, mediaPath, scanMediaCommand } from "../android/media.ts";
import { isNetworkSerial, modeCommands } from "../android/modes.ts";
import { propertyCommand } from "../android/properties.ts";
import { ignoreErrors } from "../core/async/abort.ts";
import type { Clock } from "../core/async/clock.ts";
import {
  orientations,
  nextArrivalMs,
  positionAfter,
  type Coordinates,
  type Journey,
  type Mode,
  type Orientation,
} from "../core/device-state.ts";
import { createError } from "../core/messages/errors.ts";
import { readCurrentUser } from "./current-user.ts";
import type { Change, Controls } from "./phone.ts";
import { pushFile } from "./push-file.ts";
import type { SettingOverrides } from "./setting-overrides.ts";
import type { Shell } from "./shell.ts";
import type { PhoneConnection } from "./transport/phone-connection.ts";

/** A test provider gives each fix once, and an app that starts listening later waits for the next. */
const fixIntervalMs = 1000;

interface Deps {
  adb: Adb;
  shell: Shell;
  settings: SettingOverrides;
  transport: Pick<PhoneConnection, "kind">;
  apiLevel: number | null;
  clock: Clock;
}

export class DeviceControls implements Controls {
  readonly #deps: Deps;
  readonly #connection: AbortSignal;
  #journey: AbortController | undefined;

  constructor(deps: Deps, connection: AbortSignal) {
    this.#deps = deps;
    this.#connection = connection;
  }

  async readOrientation(signal: AbortSignal): Promise<Orientation | undefined> {
    const rotation = await this.#deps.settings.readRotationLock(signal);
    return rotation === undefined ? undefined : orientations[rotation];
  }

  prepareOrientation(orientation: Orientation): Change {
    return (live) => this.#deps.settings.lockRotation(orientations.indexOf(orientation), live);
  }

  async readMode(mode: Mode, signal: AbortSignal): Promise<boolean> {
    const commands = modeCommands[mode];
    const isOn = commands.parse(await this.#deps.shell.text(commands.read, signal));
    if (isOn === null) throw createError("device.modeUnread");
    return isOn;
  }

  async prepareMode(mode: Mode, isOn: boolean, signal: AbortSignal): Promise<Change> {
    this.#requireApi(modeCommands[mode].firstApi);
    if (mode === "airplane" && isOn && (await this.#mayBeOnWifi(signal)))
      throw createError("device.wouldDisconnect");
    return async (live) => parseFailure(await this.#deps.shell.text(modeCommands[mode].set(isOn), live));
  }

  async readMockLocation(signal: AbortSignal): Promise<Coordinates | null> {
    return parseMockLocation(await this.#deps.shell.text(lastLocationCommand, signal));
  }

  prepareJourney(journey: Journey): Change {
    this.#requireApi(firstApiWithTestProviders);
    const { settings, clock } = this.#deps;
    return async (live) => {
      this.endJourney();
      const { signal } = (this.#journey = new AbortController());
      const refusal = await settings.mockLocation(live);
      if (refusal !== null) return refusal;
      const startedAt = clock.now();
      const going = AbortSignal.any([signal, this.#connection]);
      await this.#sendFix(positionAfter(journey, 0), live);
      void ignoreErrors(async () => {
        for (let dueMs = 0; ;) {
          const nowMs = clock.now() - startedAt;
          // Each point gets a fix of its own, since an app may watch for it, unless the phone has fallen behind.
          const arrivalMs = nextArrivalMs(journey, Math.max(dueMs, nowMs - fixIntervalMs));
          dueMs = Math.min(arrivalMs, nowMs + fixIntervalMs);
          await clock.sleep(Math.max(0, dueMs - nowMs), going);
          await ignoreErrors(() => this.#sendFix(positionAfter(journey, dueMs), going));
        }
      });
      return null;
    };
  }

  /** Sends no more fixes. The test providers go when the settings are restored. */
  endJourney(): void {
    this.#journey?.abort();
  }

  async hasMedia(name: string, signal: AbortSignal): Promise<boolean> {
    return listsMedia(await this.#deps.shell.text(listMediaCommand(name), signal), name);
  }

  async prepareMedia(name: string, file: Blob, signal: AbortSignal): Promise<Change> {
    const { adb, shell } = this.#deps;
    // The shell's /sdcard is always the owner's.
    if (((await readCurrentUser(shell, signal)) ?? 0) !== 0) throw createError("device.mediaOtherUser");
    return async (live) => {
      await pushFile(adb, file, mediaPath(name), live);
      return parseFailure(await shell.text(scanMediaCommand(name), live));
    };
  }

  async #sendFix(at: Coordinates, signal: AbortSignal): Promise<void> {
    await Promise.all(
      locationProviders.map((name) => this.#deps.shell.run(setLocationCommand(name, at), signal)),
    );
  }

  /** An emulator's ADB does not go through its Wi-Fi, however it is reached. */
  async #mayBeOnWifi(signal: AbortSignal): Promise<boolean> {
    const { transport, adb, shell } = this.#deps;
    if (transport.kind === "usb" || (transport.kind === "adb_server" && !isNetworkSerial(adb.serial)))
      return false;
    const answers = await Promise.all(
      ["ro.kernel.qemu", "ro.boot.qemu"].map((name) => shell.text(propertyCommand(name), signal)),
    );
    return !answers.some((answer) => answer.trim() === "1");
  }

  #requireApi(needed: number): void {
    const level = this.#deps.apiLevel ?? needed;
    if (level < needed) throw createError("device.tooOld", { needed, level });
  }
}
