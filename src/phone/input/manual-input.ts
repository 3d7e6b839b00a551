import { AndroidKeyCode } from "@yume-chan/scrcpy";
import { firstApiWithKeyCombinations } from "../../android/input/input.ts";
import type { Clock } from "../../core/async/clock.ts";
import type { PersonInput } from "../../core/device.ts";
import type { Position } from "../../core/geometry.ts";
import { isPlainText, keyCodes, type Modifier } from "../../core/keys.ts";
import { createError } from "../../core/messages/errors.ts";
import type { Phone, Send } from "../phone.ts";
import { maxClipboardBytes, type CopyKey } from "../scrcpy/clipboard.ts";
import { ScrcpyInput } from "../scrcpy/input.ts";
import type { ScrcpyStream } from "../scrcpy/stream.ts";
import type { ManualClipboard } from "./manual-clipboard.ts";
import { clipboardOf } from "./paste-key.ts";
import type { ShellInput } from "./shell-input.ts";
import { maxKeyedLength, type PasteKey } from "./text-routes.ts";

const wakeUpKeyCode = 224;
const longPressMs = 400;
/** Shares of the screen's height: how far a tap may slip, and how far one wheel notch scrolls. */
const tapSlop = 0.01;
const notchShare = 0.08;

export interface ManualDeps {
  clock: Clock;
  shellInput: ShellInput;
  clipboard: ManualClipboard;
  /** The key that pastes in the app that is in front. */
  pasteKey: () => PasteKey;
  prepareKeyboard: (text: string) => Promise<Send>;
}

interface ManualPhone extends Pick<Phone, "input" | "connection"> {
  readonly screen: { readonly stream: ScrcpyStream | undefined };
  readonly apiLevel: number | null;
  readonly canPaste: boolean;
}

/** Sends the person's mouse and keyboard from the live view to the phone. */
export class ManualInput {
  readonly #phone: ManualPhone;
  readonly #deps: ManualDeps;
  #press: { at: Position; time: number } | undefined;

  constructor(phone: ManualPhone, deps: ManualDeps) {
    this.#phone = phone;
    this.#deps = deps;
  }

  /** A copy gives the phone's selection. */
  async take(event: PersonInput): Promise<string | undefined> {
    if (event.type === "copy") return this.#copy(event.cuts ? "cut" : "copy");
    if (event.type === "selectAll") await this.#pressWith(["ctrl"], AndroidKeyCode.KeyA);
    else if (event.type === "text") await this.#type(event);
    else if (event.type === "key") await this.#pressKey(event);
    else await this.#point(event);
    return undefined;
  }

  /** It may be a password, so it stays off the clipboard whenever keys can type it, unless it is a long paste. */
  async #type({ text, isPasted }: Extract<PersonInput, { type: "text" }>): Promise<void> {
    const { input, screen, connection, canPaste } = this.#phone;
    const { clipboard, pasteKey, prepareKeyboard } = this.#deps;
    if (new TextEncoder().encode(text).length > maxClipboardBytes) throw createError("remote.tooLong");
    const isLongPaste = isPasted && canPaste && text.length > maxKeyedLength;
    if (isPlainText(text) && !isLongPaste) return input.typePlain(text, connection);
    if (canPaste) return clipboard.paste(clipboardOf(screen.stream, pasteKey()), text);
    const send = await prepareKeyboard(text);
    return send(connection);
  }

  #copy(key: CopyKey): Promise<string> {
    const { screen, canPaste } = this.#phone;
    if (!screen.stream || !canPaste) throw createError("remote.cannotCopy");
    return this.#deps.clipboard.copy(screen.stream.clipboard, key);
  }

  #pressWith(modifiers: readonly Modifier[], keyCode: number): Promise<void> {
    const { screen, apiLevel, connection } = this.#phone;
    if (!screen.stream && (apiLevel ?? 0) < firstApiWithKeyCombinations)
      throw createError("remote.noModifiers");
    return (screen.stream?.input ?? this.#deps.shellInput).pressWith(modifiers, keyCode, connection);
  }

  async #pressKey({ key, modifiers = [], times = 1 }: Extract<PersonInput, { type: "key" }>): Promise<void> {
    const { input, connection } = this.#phone;
    const codes = Array.from({ length: times }, () => (key === "wake" ? wakeUpKeyCode : keyCodes[key]));
    if (modifiers.length === 0) await input.pressKeys(codes, connection);
    else for (const code of codes) await this.#pressWith(modifiers, code);
  }

  #point(event: Extract<PersonInput, { at: Position }>): Promise<void> {
    const { input, connection } = this.#phone;
    if (!(input instanceof ScrcpyInput)) return this.#asWholeGesture(event);
    if (event.type === "wheel")
      return input.wheel(event.at, event.notchesRight, event.notchesDown, connection);
    return input.touch(event.type, event.at, connection);
  }

  /** The `input` command knows only finished gestures, so a drag is replayed when the button comes up. */
  async #asWholeGesture(event: Extract<PersonInput, { at: Position }>): Promise<void> {
    const { input, connection } = this.#phone;
    const { at } = event;
    const { width, height } = at.within;
    if (event.type === "wheel") {
      // At least one notch, or the swipe would be short enough to count as a tap.
      const shift = (value: number, notches: number, size: number): number =>
        Math.min(
          size - 1,
          Math.max(0, value - Math.sign(notches) * Math.ceil(Math.abs(notches)) * notchShare * height),
        );
      const to = {
        ...at,
        x: shift(at.x, event.notchesRight, width),
        y: shift(at.y, event.notchesDown, height),
      };
      if (distance(at, to) > 3 * tapSlop * height)
        await input.stroke({ from: at, to, durationMs: 200 }, connection);
    } else if (event.type === "down") {
      this.#press = { at, time: this.#deps.clock.now() };
    } else if (event.type === "up" && this.#press) {
      const { at: from, time } = this.#press;
      this.#press = undefined;
      const durationMs = Math.min(10_000, Math.round(this.#deps.clock.now() - time));
      const isTap = durationMs < longPressMs && distance(from, at) <= tapSlop * height;
      await (isTap
        ? input.tap(from, connection)
        : input.stroke({ from, to: at, durationMs: Math.max(100, durationMs) }, connection));
    }
  }
}

function distance(a: Position, b: Position): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
