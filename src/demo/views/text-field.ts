import {
  type EditorInfo,
  type ImeAction,
  imeActions,
  type InputType,
  inputTypes,
  multiLineFlag,
  navigateNextFlag,
  noEnterActionFlag,
  passwordTypes,
} from "./editor-info.ts";
import { clamp } from "./geometry.ts";

const graphemes = new Intl.Segmenter();
const words = new Intl.Segmenter(undefined, { granularity: "word" });

export interface FieldOptions {
  hint: string;
  text?: string;
  /** Without this, line breaks become spaces and Enter calls `onEnter`. */
  multiline?: boolean;
  onEnter?: () => void;
  /** The limit is in UTF-16 units, as on Android. Text beyond it is dropped silently. */
  maxLength?: number;
  /** Rewrites the whole text after every edit, as a TextWatcher does. */
  format?: (text: string) => string;
  type?: InputType;
  /** This sets the label of the keyboard's Enter key. */
  action?: ImeAction;
  /** As in Flutter, the PASTE, COPY and CUT keys do nothing, and only V with the Ctrl key down pastes. */
  ignoresPasteKey?: boolean;
}

/** Holds the text, cursor and selection of an EditText. */
export class TextField {
  readonly hint: string;
  readonly action: ImeAction;
  readonly ignoresPasteKey: boolean;
  type: InputType;
  readonly #maxLength: number;
  readonly #format: FieldOptions["format"];
  readonly #multiline: boolean;
  readonly #onEnter: (() => void) | undefined;
  #text: string;
  #cursor: number;
  /** This is the other end of the selection. It equals the cursor when nothing is selected. */
  #anchor: number;
  #movedAt = 0;

  constructor({
    hint,
    text = "",
    multiline = false,
    onEnter,
    maxLength = Infinity,
    format,
    type = "text",
    action = "done",
    ignoresPasteKey = false,
  }: FieldOptions) {
    this.#format = format;
    this.type = type;
    this.action = action;
    this.ignoresPasteKey = ignoresPasteKey;
    this.#maxLength = maxLength;
    this.hint = hint;
    this.#text = text;
    this.#multiline = multiline;
    this.#onEnter = onEnter;
    this.#cursor = this.#anchor = text.length;
  }

  get text(): string {
    return this.#text;
  }

  get password(): boolean {
    return passwordTypes.includes(this.type);
  }

  get editorInfo(): EditorInfo {
    const enterFlag = this.#multiline ? noEnterActionFlag : 0;
    return {
      inputType: inputTypes[this.type] | (this.#multiline ? multiLineFlag : 0),
      imeOptions: imeActions[this.action] | enterFlag | (this.action === "next" ? navigateNextFlag : 0),
      hint: this.hint,
      selection: this.selection,
    };
  }

  get shownText(): string {
    return this.password ? "•".repeat(this.#text.length) : this.#text;
  }

  get cursor(): number {
    return this.#cursor;
  }

  /** The cursor's blinking starts again whenever it moves. */
  get movedAt(): number {
    return this.#movedAt;
  }

  get selection(): [start: number, end: number] {
    return [Math.min(this.#anchor, this.#cursor), Math.max(this.#anchor, this.#cursor)];
  }

  get selectedText(): string {
    return this.#text.slice(...this.selection);
  }

  moveTo(offset: number, extendSelection = false): void {
    this.#cursor = clamp(offset, 0, this.#text.length);
    if (!extendSelection) this.#anchor = this.#cursor;
    this.#movedAt = performance.now();
  }

  /** Moves the cursor by one grapheme, so that an emoji is never split. */
  step(direction: -1 | 1, extendSelection = false): void {
    const [start, end] = this.selection;
    if (start !== end && !extendSelection) {
      this.moveTo(direction < 0 ? start : end);
      return;
    }
    const next = graphemes.segment(this.#text).containing(direction < 0 ? this.#cursor - 1 : this.#cursor);
    if (next) this.moveTo(direction < 0 ? next.index : next.index + next.segment.length, extendSelection);
  }

  /** Moves the cursor to the start of the word before it, or to the end of the word after it. */
  stepWord(direction: -1 | 1, extendSelection = false): void {
    const all = Array.from(words.segment(this.#text)).filter(({ isWordLike }) => isWordLike);
    const start = all.findLast(({ index }) => index < this.#cursor)?.index ?? 0;
    const end = all.map(({ index, segment }) => index + segment.length).find((at) => at > this.#cursor);
    this.moveTo(direction < 0 ? start : (end ?? this.#text.length), extendSelection);
  }

  /** Home and End stay within the cursor's line, as on Android. */
  moveToLineEdge(direction: -1 | 1, extendSelection = false): void {
    const start = this.#text.slice(0, this.#cursor).lastIndexOf("\n") + 1;
    const end = `${this.#text}\n`.indexOf("\n", this.#cursor);
    this.moveTo(direction < 0 ? start : end, extendSelection);
  }

  selectAll(): void {
    this.moveTo(0);
    this.moveTo(this.#text.length, true);
  }

  /** Replaces the selection. */
  insert(text: string): void {
    const [start, end] = this.selection;
    const room = this.#maxLength - (this.#text.length - (end - start));
    // The cut never splits a surrogate pair.
    const fitting = text.length <= room ? text : text.slice(0, room).replace(/[\ud800-\udbff]$/, "");
    const inserted = this.#multiline ? fitting : fitting.replaceAll("\n", " ");
    const edited = this.#text.slice(0, start) + inserted + this.#text.slice(end);
    this.#text = this.#format?.(edited) ?? edited;
    // The cursor keeps its distance from the end.
    this.moveTo(start + inserted.length + this.#text.length - edited.length);
  }

  /** Removes the selection, or else the character or word before or after the cursor. */
  erase(direction: -1 | 1, wholeWord = false): void {
    if (this.#anchor === this.#cursor) this[wholeWord ? "stepWord" : "step"](direction, true);
    this.insert("");
  }

  clear(): void {
    this.selectAll();
    this.insert("");
  }

  enter(): void {
    if (this.#multiline) this.insert("\n");
    else this.#onEnter?.();
  }
}
