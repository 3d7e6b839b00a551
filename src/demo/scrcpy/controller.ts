import { bigEndian, type Bytes, join, toBytes } from "../io/bytes.ts";
import { EndOfStream } from "../io/pipe.ts";
import type { Socket } from "../io/socket.ts";
import { injectionDenied } from "../input/input-dispatcher.ts";
import { isInKeyMap, keyCodes } from "../input/keys.ts";
import type { Phone } from "../system/phone.ts";
import type { Point } from "../views/geometry.ts";
import { type ControlMessage, type Position, readControlMessage } from "./control-messages.ts";
import type { Log } from "./log.ts";
import type { ServerOptions } from "./options.ts";
import { sameSize } from "./video-size.ts";
import type { VideoStream } from "./video-stream.ts";

/** Android numbers the actions of both keys and touches in this order. */
const actions = ["down", "up", "move", "cancel"] as const;
const deviceMessage = { clipboard: 0, ackClipboard: 1 };
const copyKeys = [undefined, keyCodes.COPY, keyCodes.CUT];
const denialLogIntervalMs = 3000;

/** Carries out what arrives on scrcpy's control socket. */
export class Controller {
  readonly #phone: Phone;
  readonly #socket: Socket;
  readonly #options: ServerOptions;
  readonly #video: VideoStream | undefined;
  readonly #log: Log;
  /** The demo apps support one finger, so other pointers are ignored while it is down. */
  #finger: bigint | undefined;
  #settingClipboard = false;
  #denialLoggedAt = -Infinity;

  constructor(
    phone: Phone,
    socket: Socket,
    options: ServerOptions,
    video: VideoStream | undefined,
    log: Log,
  ) {
    this.#phone = phone;
    this.#socket = socket;
    this.#options = options;
    this.#video = video;
    this.#log = log;
  }

  /** Runs until the socket closes. */
  async run(): Promise<void> {
    const { clipboard, display, input } = this.#phone;
    if (this.#options.powerOn && !display.awake) display.setAwake(true);
    const stopListening = clipboard.changed.listen(() => {
      if (this.#options.clipboardAutosync && !this.#settingClipboard) this.#sendClipboard();
    });
    try {
      for (;;) await this.#handle(await readControlMessage(this.#socket.input));
    } catch (error) {
      if (!(error instanceof EndOfStream)) throw error;
    } finally {
      stopListening();
      if (this.#finger !== undefined) input.cancelTouch();
    }
  }

  async #handle(message: ControlMessage): Promise<void> {
    const { input, display } = this.#phone;
    switch (message.type) {
      case "key": {
        if (await this.#denied()) return;
        input.key("scrcpy", message.action === 0 ? "down" : "up", message.keyCode, message.metaState);
        return;
      }
      case "text":
        return this.#injectText(message.text);
      case "touch": {
        const point = await this.#toScreen(message.position);
        if (point && !(await this.#denied())) this.#touch(message.action, message.pointerId, point);
        return;
      }
      case "scroll": {
        const point = await this.#toScreen(message.position);
        if (point && !(await this.#denied())) input.scroll("scrcpy", point, message.scrollX, message.scrollY);
        return;
      }
      case "backOrScreenOn":
        if (await this.#denied()) return;
        if (display.awake) input.key("scrcpy", message.action === 0 ? "down" : "up", keyCodes.BACK);
        else if (message.action === 0) input.key("scrcpy", "down", keyCodes.POWER);
        return;
      case "getClipboard": {
        const keyCode = copyKeys[message.copyKey];
        if (keyCode && this.#hasClipboardKeys() && !(await this.#denied())) {
          input.key("scrcpy", "down", keyCode);
          await input.untilKeysHandled();
        }
        // With autosync, only a change of the clipboard is ever reported.
        if (!this.#options.clipboardAutosync) this.#sendClipboard();
        return;
      }
      case "setClipboard":
        return this.#setClipboard(message.text, message.paste, message.sequence);
      case "startApp":
        return this.#startApp(message.name);
      case "resetVideo":
        this.#video?.reset();
        return this.#video && this.#log("INFO", "Video capture reset");
      case "notSimulated":
        return this.#log("WARN", `${message.name} is not simulated by the demo phone`);
    }
  }

  /** A denied event is dropped. Only the server's output reports it, at most once in three seconds. */
  async #denied(): Promise<boolean> {
    if (!this.#phone.profile.current.injectDenied) return false;
    if (performance.now() - this.#denialLoggedAt >= denialLogIntervalMs) {
      this.#denialLoggedAt = performance.now();
      await this.#log("ERROR", injectionDenied);
      await this.#log(
        "ERROR",
        'Make sure you have enabled "USB debugging (Security Settings)" and then rebooted your device.',
      );
    }
    return true;
  }

  #touch(actionNumber: number, pointerId: bigint, point: Point): void {
    const action = actions[actionNumber];
    if (!action || (this.#finger ?? pointerId) !== pointerId) return;
    if (action !== "move") this.#finger = action === "down" ? pointerId : undefined;
    if (action === "cancel") this.#phone.input.cancelTouch();
    else this.#phone.input.touch("scrcpy", action, point);
  }

  /** An event made for another video size is dropped, and only the verbose log says so. */
  async #toScreen(position: Position): Promise<Point | undefined> {
    const video = this.#video?.size;
    if (!video) return { x: position.x, y: position.y };
    if (!sameSize(video, position)) {
      const sizes = `${position.width}x${position.height} (current size is ${video.width}x${video.height})`;
      await this.#log("VERBOSE", `Ignore positional event generated for size ${sizes}`);
      return undefined;
    }
    const screen = this.#phone.windowManager.sizeInPixels;
    return {
      x: Math.trunc((position.x * screen.width) / video.width),
      y: Math.trunc((position.y * screen.height) / video.height),
    };
  }

  async #injectText(text: string): Promise<void> {
    // Java walks UTF-16 units, so an emoji gives two warnings.
    const units = text.split("");
    const denied = units.some(isInKeyMap) && (await this.#denied());
    const typed = denied ? "" : units.filter(isInKeyMap).join("");
    if (typed !== "") this.#phone.input.type("scrcpy", typed);
    for (const unit of units.filter((unit) => denied || !isInKeyMap(unit))) {
      await this.#log("WARN", `Could not inject char u+${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
    }
  }

  async #setClipboard(text: string, paste: boolean, sequence: Bytes): Promise<void> {
    const { clipboard, input } = this.#phone;
    clipboard.shellWrites.push(text);
    if (clipboard.text !== text) {
      this.#settingClipboard = true;
      clipboard.set(text);
      this.#settingClipboard = false;
      await this.#log("INFO", "Device clipboard set");
    }
    if (paste && this.#hasClipboardKeys() && !(await this.#denied())) input.paste("scrcpy");
    const wantsAck = sequence.some((byte) => byte !== 0);
    if (wantsAck) void this.#socket.write(join(Uint8Array.of(deviceMessage.ackClipboard), sequence));
  }

  /** A clip with no text sends nothing, like an empty clipboard. Android shows no clip while the phone is locked. */
  #sendClipboard(): void {
    const { text } = this.#phone.clipboard;
    if (text === null || this.#phone.keyguard.locked) return;
    const bytes = toBytes(text);
    void this.#socket.write(join(Uint8Array.of(deviceMessage.clipboard), bigEndian(bytes.length), bytes));
  }

  /** The COPY, CUT and PASTE keys came with Android 7. */
  #hasClipboardKeys(): boolean {
    return this.#phone.profile.current.apiLevel >= 24;
  }

  /** A leading "+" stops the app first, and a "?" searches by the start of the label. */
  async #startApp(request: string): Promise<void> {
    const { packages, activities } = this.#phone;
    const [, restart, byLabel, name = ""] = /^(\+)?(\?)?(.*)$/s.exec(request) ?? [];
    const match = packages
      .launchable()
      .find(({ app }) =>
        byLabel ? app.label.toLowerCase().startsWith(name.toLowerCase()) : app.package === name,
      );
    if (!match) return this.#log("WARN", `No app found for ${byLabel ? "name" : "package"} "${name}"`);
    if (restart) activities.forceStop(match.app.package);
    activities.start(match);
  }
}
