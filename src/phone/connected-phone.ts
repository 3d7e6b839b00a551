import type { Adb } from "@yume-chan/adb";
import { apiLevelCommand, parseApiLevel } from "../android/properties.ts";
import { quietly } from "../core/abort.ts";
import type { Clock } from "../core/clock.ts";
import type { Capture, PersonInput } from "../core/device.ts";
import { fault, toFault, type Fault } from "../core/errors.ts";
import { keyCodes } from "../core/keys.ts";
import { authorize } from "./authorize.ts";
import { InstalledApps } from "./installed-apps.ts";
import { LiveScreen } from "./live-screen.ts";
import type { Phone, PhoneState } from "./phone.ts";
import type { ScrcpyInput } from "./scrcpy/input.ts";
import { serverPusher } from "./scrcpy/server.ts";
import { startScrcpy, type ScrcpyStream } from "./scrcpy/stream.ts";
import { Shell } from "./shell.ts";
import { readState } from "./state-reader.ts";
import type { Link, OpenLink } from "./transport.ts";

const wakeUpKeyCode = 224;
const goodbyeMs = 1000;

export interface ConnectOptions {
  openLink: OpenLink;
  clock: Clock;
  onPrompt: () => void;
  signal: AbortSignal;
}

interface Parts {
  link: Link;
  adb: Adb;
  ending: AbortController;
  shell: Shell;
  screen: LiveScreen;
  stream: ScrcpyStream;
  apiLevel: number | null;
  clock: Clock;
}

export class ConnectedPhone implements Phone {
  readonly capture: Capture = "video";
  readonly screen: LiveScreen;
  readonly apps: InstalledApps;
  readonly #parts: Parts;
  #closing: Promise<void> | undefined;

  /** Resolves once the phone is authorised and its first frame is there. */
  static async connect({ openLink, clock, onPrompt, signal }: ConnectOptions): Promise<ConnectedPhone> {
    const link = await openLink(signal);
    const ending = new AbortController();
    const lose = (): void => ending.abort(fault("phone.lost"));
    void link.lost.then(lose);
    const connecting = AbortSignal.any([signal, ending.signal]);
    const screen = new LiveScreen(() => clock.now());
    try {
      const adb = await authorize(link, onPrompt, connecting);
      adb.disconnected.then(lose, lose);
      const shell = new Shell(adb, ending.signal);
      const apiLevel = parseApiLevel(await shell.text(apiLevelCommand, connecting));
      const stream = await startScrcpy({ adb, screen, clock }, connecting);
      return new ConnectedPhone({ link, adb, ending, shell, screen, stream, apiLevel, clock });
    } catch (error) {
      const reason = toFault(connecting.aborted ? connecting.reason : error);
      screen.close();
      await link.release();
      throw reason;
    }
  }

  private constructor(parts: Parts) {
    this.#parts = parts;
    this.screen = parts.screen;
    this.apps = new InstalledApps(parts.shell, serverPusher(parts.adb, "apps"));
    this.connection.addEventListener("abort", () => void this.close(toFault(this.connection.reason)));
    void parts.stream.ended.then(async (reason) => {
      // An unplug also ends the video, sometimes before it is reported itself.
      await quietly(() => parts.shell.run(apiLevelCommand, this.connection));
      await this.close(reason);
    });
  }

  get connection(): AbortSignal {
    return this.#parts.ending.signal;
  }

  get model(): string | undefined {
    return this.#parts.adb.banner.model;
  }

  get input(): ScrcpyInput {
    return this.#parts.stream.input;
  }

  readState(signal: AbortSignal): Promise<PhoneState> {
    return readState(this.#parts.shell, this.#parts.apiLevel, this.screen.latest.size, signal);
  }

  async takePersonInput(event: PersonInput): Promise<void> {
    const { input, connection } = this;
    if (event.type === "text") return (await input.prepareText(event.text))(connection);
    if (event.type === "key")
      return input.pressKeys([event.key === "wake" ? wakeUpKeyCode : keyCodes[event.key]], connection);
    if (event.type === "wheel")
      return input.wheel(event.at, event.notchesRight, event.notchesDown, connection);
    return input.touch(event.type, event.at, connection);
  }

  /** Stops the server on the phone and releases the phone. */
  close(reason: Fault): Promise<void> {
    this.#closing ??= Promise.resolve().then(() => this.#shutDown());
    this.#parts.ending.abort(reason);
    return this.#closing;
  }

  async #shutDown(): Promise<void> {
    const { link, adb, stream, clock } = this.#parts;
    this.screen.close();
    const goodbye = quietly(async () => {
      await stream.close();
      await adb.close();
    });
    // A phone that has stopped reading must not keep its interface claimed.
    await Promise.race([goodbye, clock.sleep(goodbyeMs, new AbortController().signal)]);
    await link.release();
  }
}
