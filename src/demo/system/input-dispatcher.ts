import { Frame } from "../views/frame.ts";
import { contains, type Point } from "../views/geometry.ts";
import { allBoxes, boxesAt } from "../views/layout.ts";
import { editWithKey } from "./editing-keys.ts";
import { Gesture, scrollerAmong } from "./gesture.ts";
import { keyCodes } from "./keys.ts";
import type { Phone } from "./phone.ts";
import type { ScreenWindow } from "./window-manager.ts";

export type InputSource = "scrcpy" | "input";

/** Positions are in screen pixels. */
export interface InputRecord {
  source: InputSource;
  type: "down" | "move" | "up" | "scroll" | "key" | "text" | "paste";
  x?: number;
  y?: number;
  scrollX?: number;
  scrollY?: number;
  keyCode?: number;
  metaState?: number;
  text?: string;
}

/** How far one notch of a mouse wheel scrolls, in dp. */
const wheelStep = 64;
/** These act when the key is released, and only if it was pressed first. */
const navigationKeys = [keyCodes.BACK, keyCodes.HOME, keyCodes.APP_SWITCH];

/** Takes injected events, logs them, and hands them to the window that they belong to. */
export class InputDispatcher {
  readonly log: InputRecord[] = [];
  readonly #phone: Phone;
  readonly #heldKeys = new Set<number>();
  #gesture: Gesture | undefined;

  constructor(phone: Phone) {
    this.#phone = phone;
  }

  touch(source: InputSource, type: "down" | "move" | "up", pixel: Point): void {
    this.log.push({ source, type, ...pixel });
    const point = this.#toDp(pixel);
    if (type === "move") return this.#gesture?.move(point);
    if (type === "up") this.#gesture?.lift(point);
    this.cancelTouch();
    if (type === "down" && this.#phone.display.awake && !this.#dropsTap()) this.#beginGesture(point);
  }

  cancelTouch(): void {
    this.#gesture?.cancel();
    this.#gesture = undefined;
  }

  /** In notches of the wheel. A positive `scrollY` moves towards the top of a list. */
  scroll(source: InputSource, pixel: Point, scrollX: number, scrollY: number): void {
    this.log.push({ source, type: "scroll", ...pixel, scrollX, scrollY });
    const point = this.#toDp(pixel);
    const window = this.#windowAt(point);
    if (!window || !this.#phone.display.awake) return;
    scrollerAmong(boxesAt(window.root, point))?.scrollBy(-scrollY * wheelStep);
    this.#phone.display.changed.notify();
  }

  /** A press is logged once, when the key goes down. */
  key(source: InputSource, action: "down" | "up", keyCode: number, metaState = 0): void {
    if (action === "down") this.log.push({ source, type: "key", keyCode, metaState });
    if (!navigationKeys.includes(keyCode)) {
      if (action === "down") this.perform(keyCode, metaState);
    } else if (action === "down") this.#heldKeys.add(keyCode);
    else if (this.#heldKeys.delete(keyCode)) this.perform(keyCode);
  }

  /** Text arrives as key presses, so a line feed is Enter and a tab moves the focus. */
  type(source: InputSource, text: string): void {
    this.log.push({ source, type: "text", text });
    if (!this.#phone.display.awake) return;
    for (const character of text) {
      if (character === "\n") this.perform(keyCodes.ENTER);
      else if (character === "\t") this.perform(keyCodes.TAB);
      else this.#phone.inputMethod.focused?.insert(character);
    }
    this.#phone.display.changed.notify();
  }

  paste(source: InputSource): void {
    this.log.push({ source, type: "paste", text: this.#phone.clipboard.text ?? "" });
    this.perform(keyCodes.PASTE);
  }

  /** What a key does, whether it was injected or is a button of the navigation bar. */
  perform(keyCode: number, metaState = 0): void {
    const { display, activities, inputMethod, clipboard } = this.#phone;
    if (keyCode === keyCodes.POWER) {
      display.setAwake(!display.awake);
      return;
    }
    if (keyCode === keyCodes.SLEEP || keyCode === keyCodes.WAKEUP) {
      display.setAwake(keyCode === keyCodes.WAKEUP);
      return;
    }
    if (!display.awake) return;
    if (keyCode === keyCodes.BACK) this.#back();
    else if (keyCode === keyCodes.HOME) activities.goHome();
    else if (keyCode === keyCodes.APP_SWITCH) this.#phone.toggleRecents();
    else if (keyCode === keyCodes.TAB) this.#focusNextField();
    else if (inputMethod.focused) editWithKey(inputMethod.focused, keyCode, metaState, clipboard);
    else return;
    display.changed.notify();
  }

  #back(): void {
    const { activities, inputMethod } = this.#phone;
    const { page } = activities.foreground;
    if (inputMethod.shown) inputMethod.hide();
    else if (page.dialog) page.dialog = undefined;
    else activities.finish();
  }

  #focusNextField(): void {
    const { inputMethod, windowManager } = this.#phone;
    const { page, dialog } = windowManager.windows(new Frame());
    const fields = allBoxes((dialog ?? page).root).flatMap(({ widget }) => widget.field ?? []);
    const next = fields[(fields.findIndex((field) => field === inputMethod.focused) + 1) % fields.length];
    if (next) inputMethod.focus(next);
  }

  #beginGesture(point: Point): void {
    const { display, inputMethod, activities } = this.#phone;
    const window = this.#windowAt(point);
    if (window) this.#gesture = new Gesture(window, point, display, inputMethod);
    else if (activities.foreground.page.dialog) this.perform(keyCodes.BACK);
  }

  #windowAt(point: Point): ScreenWindow | undefined {
    return this.#phone.windowManager.touchable(new Frame()).find(({ root }) => contains(root.rect, point));
  }

  #dropsTap(): boolean {
    const { profile } = this.#phone;
    const { dropTaps } = profile.current;
    if (typeof dropTaps === "number" && dropTaps > 0) profile.update({ dropTaps: dropTaps - 1 });
    return Boolean(dropTaps);
  }

  #toDp({ x, y }: Point): Point {
    const { pixelsPerDp } = this.#phone.windowManager;
    return { x: x / pixelsPerDp, y: y / pixelsPerDp };
  }
}
