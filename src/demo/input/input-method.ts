import type { ProfileStore } from "../profile.ts";
import { column, icon, label, row } from "../views/controls.ts";
import type { ImeAction } from "../views/editor-info.ts";
import type { IconName } from "../views/icons.ts";
import type { TextField } from "../views/text-field.ts";
import type { Theme } from "../views/theme.ts";
import type { Widget } from "../views/widget.ts";
import type { ActivityManager } from "../system/activity-manager.ts";
import type { Clipboard } from "../system/clipboard.ts";
import { InputHistory } from "./input-history.ts";
import { adbKeyboard, type Keyboards } from "./keyboards.ts";
import { candidateBar, candidateBarHeight, candidatesFor } from "./pinyin.ts";
import { autocorrect, glidedWord, replaceWord, suggestionsFor } from "./suggestions.ts";

const letterRows = ["qwertyuiop", "asdfghjkl", "zxcvbnm"] as const;
const symbolRows = ["1234567890", "@#$_&-+()/", "*\"':;!?"] as const;
const enterKeys: Record<ImeAction, [icon: IconName, description: string]> = {
  done: ["enter", "Enter"],
  next: ["enter", "Enter"],
  send: ["send", "Send"],
  go: ["arrowForward", "Go"],
};
const gap = 5;
const padding = 8;
/** In landscape there is no room for suggestions. */
const leastHeightWithBar = 200;

/** Manages the focused field and the on-screen keyboard that types into it. */
export class InputMethod {
  readonly history = new InputHistory();
  readonly #activities: ActivityManager;
  readonly #profile: ProfileStore;
  readonly #keyboards: Keyboards;
  /** This is pinyin that has been typed and has not reached the field yet. */
  #composing = "";
  #lastClip = "";
  #focused: TextField | undefined;
  #shown = false;
  #shownAt = -Infinity;
  #mode: "lower" | "upper" | "symbols" = "lower";

  constructor(
    profile: ProfileStore,
    keyboards: Keyboards,
    activities: ActivityManager,
    clipboard: Clipboard,
  ) {
    clipboard.changed.listen(() => {
      if (clipboard.text) this.#lastClip = clipboard.text;
    });
    this.#activities = activities;
    this.#profile = profile;
    this.#keyboards = keyboards;
  }

  get focused(): TextField | undefined {
    return this.#focused;
  }

  /** This is true when the app has asked for a keyboard. */
  get requested(): boolean {
    return this.#shown;
  }

  /** This is true once the keyboard has drawn its keys. ADBKeyBoard has none. */
  get hasView(): boolean {
    return this.#shownAt > -Infinity && this.#keyboards.current !== adbKeyboard.id;
  }

  /** This is true while a keyboard is on the screen. */
  get shown(): boolean {
    return this.#shown && this.hasView;
  }

  get shownAt(): number {
    return this.#shownAt;
  }

  focus(field: TextField): void {
    const isNew = field !== this.#focused;
    this.#focused = field;
    field.moveTo(field.cursor);
    if (isNew) this.restart();
    if (this.#shown) return;
    this.#shown = true;
    this.#shownAt = performance.now();
    this.#mode = "lower";
  }

  /** The field keeps the focus, so key events still reach it. */
  hide(): void {
    this.#shown = false;
    this.#composing = "";
  }

  blur(): void {
    this.#focused = undefined;
    this.hide();
    this.restart();
  }

  /** Tells the keyboard again what has the focus. */
  restart(): void {
    this.#composing = "";
    this.history.add(this.#activities.foreground, this.#focused?.editorInfo);
  }

  /** Offers a typed character to the pinyin keyboard. Returns whether it kept the character from the field. */
  compose(character: string): boolean {
    if (!this.#isPinyin || !this.#focused) return false;
    if (/^[a-z]$/i.test(character)) {
      this.focus(this.#focused);
      this.#composing += character;
      return true;
    }
    if (this.#composing === "") return false;
    // Enter takes the letters as they are; anything else takes the first candidate.
    this.#commit(character === "\n" ? this.#composing : (candidatesFor(this.#composing)[0] ?? ""));
    return character === "\n" || character === " ";
  }

  /** Takes a character from one of its keys, or from a key event. */
  enter(character: string): void {
    if (this.compose(character) || !this.#focused) return;
    if (this.shown) autocorrect(this.#focused, character);
    this.#focused.insert(character);
  }

  /** Backspace shortens the composing string first. Returns whether there was one. */
  eraseComposing(): boolean {
    const had = this.#composing !== "";
    this.#composing = this.#composing.slice(0, -1);
    return had;
  }

  buildKeyboard(theme: Theme, height: number): Widget {
    const bar = this.#isPinyin || height >= leastHeightWithBar ? [this.#buildBar(theme)] : [];
    const keysHeight = height - bar.length * (candidateBarHeight + 2 * gap);
    const shape = { height: (keysHeight - 2 * padding - 6 * gap) / 4, radius: 8 };
    const backspace = (): void => {
      if (!this.eraseComposing()) this.#focused?.erase(-1);
    };
    const enter = (): void => {
      if (!this.compose("\n")) this.#focused?.enter();
    };
    const symbols = this.#mode === "symbols";
    const key = (text: string): Widget => {
      const typed = this.#mode === "upper" ? text.toUpperCase() : text;
      const style = { size: 21, color: theme.text, centered: true };
      const glide = /[a-z]/.test(text) && { onStroke: () => this.#commit(`${glidedWord(text)} `) };
      return label(typed, style, {
        ...shape,
        grow: 1,
        fill: theme.key,
        onTap: () => this.#type(typed),
        ...glide,
      });
    };
    const iconKey = (name: IconName, description: string, onTap: () => void, lit = false): Widget => ({
      ...icon(name, lit ? theme.onAccent : theme.text, 22),
      ...shape,
      description,
      grow: 1.5,
      fill: lit ? theme.accent : theme.functionKey,
      onTap,
    });
    const shift = (): void => {
      this.#mode = this.#mode === "lower" ? "upper" : "lower";
    };
    const switchLayout = (): void => {
      this.#mode = symbols ? "lower" : "symbols";
    };
    const [top, middle, bottom] = symbols ? symbolRows : letterRows;
    const rows = [
      Array.from(top, key),
      symbols ? Array.from(middle, key) : [{ grow: 0.4 }, ...Array.from(middle, key), { grow: 0.4 }],
      [
        iconKey("shift", "Shift", shift, this.#mode === "upper"),
        ...Array.from(bottom, key),
        iconKey("backspace", "Backspace", backspace),
      ],
      [
        label(
          symbols ? "ABC" : "?123",
          { size: 14, weight: 500, color: theme.text, centered: true },
          { ...shape, grow: 1.5, fill: theme.functionKey, onTap: switchLayout },
        ),
        key(","),
        { ...key(" "), description: "Space", grow: 5.5 },
        key("."),
        iconKey(...enterKeys[this.#focused?.action ?? "done"], enter, true),
      ],
    ];
    return column([...bar, ...rows.map((keys) => row(keys, { gap }))], {
      fill: theme.keyboard,
      padding: [padding, gap],
      gap: 2 * gap,
    });
  }

  #buildBar(theme: Theme): Widget {
    const field = this.#focused;
    if (this.#isPinyin || !field)
      return candidateBar(theme, candidatesFor(this.#composing), (text) => this.#commit(text));
    return candidateBar(theme, suggestionsFor(field, this.#lastClip), (word) =>
      replaceWord(field, field.text === "" ? this.#lastClip : word),
    );
  }

  get #isPinyin(): boolean {
    return this.#profile.current.pinyinKeyboard && this.#keyboards.current !== adbKeyboard.id;
  }

  #commit(text: string): void {
    this.#composing = "";
    this.#focused?.insert(text);
  }

  #type(text: string): void {
    this.enter(text);
    if (this.#mode === "upper") this.#mode = "lower";
  }
}
