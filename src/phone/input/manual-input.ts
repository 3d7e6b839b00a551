import { AndroidKeyCode } from "@yume-chan/scrcpy";
import { isFlutterFocused, parseEditor } from "../../android/editor.ts";
import { firstApiWithKeyCombinations } from "../../android/input/input.ts";
import { keyboardCommand } from "../../android/input/keyboard.ts";
import { parseKeyguardShowing, policyCommand } from "../../android/lock.ts";
import type { Clock } from "../../core/async/clock.ts";
import type { PersonInput } from "../../core/device.ts";
import type { Position } from "../../core/geometry.ts";
import { isPlainText, keyCodes, type Modifier } from "../../core/keys.ts";
import { createError } from "../../core/messages/errors.ts";
import type { Phone, Send } from "../phone.ts";
import { maxClipboardBytes, type CopyKey } from "../scrcpy/clipboard.ts";
import { ScrcpyInput } from "../scrcpy/input.ts";
import type { ScrcpyStream } from "../scrcpy/stream.ts";
import type { Shell } from "../shell.ts";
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
  maker: string;
  shellInput: ShellInput;
  clipboard: ManualClipboard;
  /** The key that pastes in the app that is in front. */
  pasteKey: () => PasteKey;
  prepareKeyboard: (text: string) => Promise<Send>;
  prepareWithoutClipboard: (text: string, isPassword: boolean) => Promise<Send>;
}

interface ManualPhone extends Pick<Phone, "input" | "connection"> {
  readonly screen: { readonly stream: ScrcpyStream | undefined };
  readonly shell: Shell;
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
    if (event.type === "selectAll") await this.#selectAll();
    else if (event.type === "text") await this.#type(event);
    else if (event.type === "key") await this.#pressKey(event);
    else await this.#point(event);
    return undefined;
  }

  /** It may be a password, so it stays off the clipboard whenever keys can type it, unless it is pasted prose. */
  async #type({ text, isPasted }: Extract<PersonInput, { type: "text" }>): Promise<void> {
    const { input, screen, connection, canPaste } = this.#phone;
    if (new TextEncoder().encode(text).length > maxClipboardBytes) throw createError("remote.tooLong");
    // The phone's keyboard would correct words that came as keys.
    const isProse = isPasted && canPaste && (text.trim().includes(" ") || text.length > maxKeyedLength);
    if (isPlainText(text) && !isProse) return input.typePlain(text, connection);
    const { pasteKey, isPassword, isLocked } = await this.#readFocus();
    if (!canPaste && !isPassword) return (await this.#deps.prepareKeyboard(text))(connection);
    if (isPlainText(text) && isPassword) return input.typePlain(text, connection);
    if (!canPaste || isLocked || !(await this.#deps.clipboard.mayPaste()))
      return (await this.#deps.prepareWithoutClipboard(text, isPassword))(connection);
    return this.#deps.clipboard.paste(clipboardOf(screen.stream, pasteKey), text);
  }

  async #copy(key: CopyKey): Promise<string> {
    if (!this.#phone.canPaste) throw createError("remote.cannotCopy");
    const { pasteKey, isLocked } = await this.#readFocus();
    if (isLocked) throw createError("remote.clipboardUnread");
    return this.#deps.clipboard.copy(clipboardOf(this.#phone.screen.stream, pasteKey), key);
  }

  /** Nothing is read back after the person's input, so the focused view decides which keys work the clipboard. */
  async #readFocus(): Promise<{ pasteKey: PasteKey; isPassword: boolean; isLocked: boolean }> {
    const { shell, connection } = this.#phone;
    const [dump, policy] = await Promise.all([
      shell.text(keyboardCommand, connection),
      shell.text(policyCommand, connection),
    ]);
    return {
      pasteKey: isFlutterFocused(dump) ? "ctrlV" : this.#deps.pasteKey(),
      isPassword: parseEditor(dump)?.isPassword === true,
      // A locked phone reports its clipboard as empty, and still lets it be replaced.
      isLocked: parseKeyguardShowing(policy) === true,
    };
  }

  /** Ctrl+A types an "a" on some Huawei phones, so there the text is selected from its start to its end. */
  async #selectAll(): Promise<void> {
    if (!/^(?:huawei|honor)$/i.test(this.#deps.maker)) return this.#pressWith(["ctrl"], AndroidKeyCode.KeyA);
    await this.#pressWith(["ctrl"], keyCodes.move_home);
    return this.#pressWith(["ctrl", "shift"], keyCodes.move_end);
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
