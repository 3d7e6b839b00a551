import { isPlainText } from "../../android/input/input.ts";
import type { Clock } from "../../core/async/clock.ts";
import type { PersonInput } from "../../core/device.ts";
import type { Position } from "../../core/geometry.ts";
import { keyCodes } from "../../core/keys.ts";
import type { Phone } from "../phone.ts";
import { ScrcpyInput } from "../scrcpy/input.ts";

const wakeUpKeyCode = 224;
const longPressMs = 400;
/** Shares of the screen's height: how far a tap may slip, and how far one wheel notch scrolls. */
const tapSlop = 0.01;
const notchShare = 0.08;

/** Sends the person's mouse and keyboard from the live view to the phone. */
export class ManualInput {
  readonly #phone: Phone;
  readonly #clock: Clock;
  readonly #enter: (text: string) => Promise<void>;
  #press: { at: Position; time: number } | undefined;

  /** `enter` takes the text that keys cannot type. */
  constructor(phone: Phone, clock: Clock, enter: (text: string) => Promise<void>) {
    this.#enter = enter;
    this.#phone = phone;
    this.#clock = clock;
  }

  async take(event: PersonInput): Promise<void> {
    const { input, connection } = this.#phone;
    // It may be a password, so it stays off the clipboard whenever keys can type it.
    if (event.type === "text")
      return isPlainText(event.text) ? input.typePlain(event.text, connection) : this.#enter(event.text);
    if (event.type === "key")
      return input.pressKeys([event.key === "wake" ? wakeUpKeyCode : keyCodes[event.key]], connection);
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
      this.#press = { at, time: this.#clock.now() };
    } else if (event.type === "up" && this.#press) {
      const { at: from, time } = this.#press;
      this.#press = undefined;
      const durationMs = Math.min(10_000, Math.round(this.#clock.now() - time));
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
