import { Frame } from "../views/frame.ts";
import { allBoxes } from "../views/layout.ts";
import type { TextField } from "../views/text-field.ts";
import { editWithKey } from "./editing-keys.ts";
import type { InputTarget } from "./input-target.ts";
import { characterOf, keyCodes, metaCtrl, metaShift } from "./keys.ts";

const clipboardKeys = [keyCodes.CUT, keyCodes.COPY, keyCodes.PASTE];

/** Delivers keys to the foreground app. The app handles them in order, so all keys wait while it pastes. */
export class AppKeys {
  isCtrlDown = false;
  readonly #phone: InputTarget;
  readonly #waiting: (() => void)[] = [];
  #pasting = false;

  constructor(phone: InputTarget) {
    this.#phone = phone;
  }

  press(keyCode: number, metaState: number): void {
    const { isCtrlDown } = this;
    this.#enqueue(() => this.#handle(keyCode, metaState, isCtrlDown));
  }

  type(text: string): void {
    const { inputMethod } = this.#phone;
    this.#enqueue(() => {
      for (const character of text) {
        if (character === "\n") this.#handle(keyCodes.ENTER, 0);
        else if (character === "\t") this.#handle(keyCodes.TAB, 0);
        else inputMethod.enter(character);
      }
    });
  }

  /** Resolves once the app has handled every key so far. */
  untilHandled(): Promise<void> {
    return new Promise((resolve) => this.#enqueue(resolve));
  }

  #enqueue(work: () => void): void {
    this.#waiting.push(work);
    this.#drain();
  }

  #drain(): void {
    while (!this.#pasting && this.#waiting.length > 0) this.#waiting.shift()?.();
    this.#phone.display.changed.notify();
  }

  #handle(keyCode: number, metaState: number, isCtrlDown = false): void {
    const { focused } = this.#phone.inputMethod;
    if (keyCode === keyCodes.BACK) this.#back();
    else if (keyCode === keyCodes.TAB) this.#focusNextField();
    else if (focused) this.#edit(focused, keyCode, metaState, isCtrlDown);
  }

  #edit(field: TextField, keyCode: number, metaState: number, isCtrlDown: boolean): void {
    const { inputMethod, clipboard, profile } = this.#phone;
    const { apiLevel, ctrlATypesA } = profile.current;
    // These three keys came with Android 7.
    if (clipboardKeys.includes(keyCode) && apiLevel < 24) return;
    if (field.ignoresPasteKey && clipboardKeys.includes(keyCode)) return;
    const ctrl = (metaState & metaCtrl) !== 0;
    const character = keyCode === keyCodes.ENTER ? "\n" : characterOf(keyCode, (metaState & metaShift) !== 0);
    if (!ctrl && character !== undefined && inputMethod.compose(character)) return;
    if (keyCode === keyCodes.DEL && inputMethod.eraseComposing()) return;
    const pastes = keyCode === keyCodes.PASTE || (ctrl && character === "v");
    if (ctrl && ctrlATypesA && (character === "a" || character === "v")) field.insert(character);
    else if (!pastes) editWithKey(field, keyCode, metaState, clipboard);
    else if (isCtrlDown || !field.ignoresPasteKey) this.#paste(field);
  }

  /** The clipboard is read late, so whatever has replaced it by then is what gets pasted. */
  #paste(field: TextField): void {
    const { clipboard, profile } = this.#phone;
    const paste = (): void => editWithKey(field, keyCodes.PASTE, 0, clipboard);
    if (profile.current.pasteDelayMs === 0) {
      paste();
      return;
    }
    this.#pasting = true;
    setTimeout(() => {
      paste();
      this.#pasting = false;
      this.#drain();
    }, profile.current.pasteDelayMs);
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
}
