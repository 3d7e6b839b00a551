import type { Clock } from "../../core/async/clock.ts";
import type { CopyKey } from "../scrcpy/clipboard.ts";

export interface Clipboard {
  exchange(text: string, paste: boolean, signal: AbortSignal, copyKey?: CopyKey): Promise<string | null>;
}

/** An app reads the clipboard some time after the paste key. Restoring sooner would paste the person's text. */
export const pasteGraceMs = 1500;
/** From Android 13 an overlay shows new clipboard text for six seconds. */
const previewMs = 6500;
const firstApiWithPreview = 33;
/** A keyboard suggests the last clip that had text, so an empty one would not displace a secret. */
const filler = "…";
/** How long a keyboard gets to notice a new clip. */
const noticeMs = 300;
/** A web view reads or writes the clipboard a moment after it has taken the key. */
const lateAppMs = 150;

interface Paste {
  original: string | null;
  text: string;
  /** The person typed it, and it may be a password. */
  isPrivate: boolean;
  pastedAt: number;
}

/** Pastes through the person's clipboard, and puts their text back once at the end. */
export class ClipboardPaster {
  readonly #clock: Clock;
  readonly #previewMs: number;
  #lastPaste: Paste | undefined;
  #previewEndsAt = 0;
  /** Until then the screen may show text that is the person's. */
  #privateUntil = 0;

  constructor(clock: Clock, apiLevel: number | null) {
    this.#clock = clock;
    this.#previewMs = apiLevel === null || apiLevel >= firstApiWithPreview ? previewMs : 0;
  }

  get holdsPrivateText(): boolean {
    return this.#lastPaste?.isPrivate === true;
  }

  /** Stop does not abort it, because an exchange that is abandoned halfway would lose the person's text. */
  async paste(clipboard: Clipboard, text: string, connection: AbortSignal, isPrivate = false): Promise<void> {
    let original = this.#lastPaste?.original ?? null;
    try {
      const previous = await clipboard.exchange(text, true, connection);
      // Whatever was copied since our last paste is the person's newer text.
      if (previous !== this.#lastPaste?.text) original = previous;
    } finally {
      // A paste that was not confirmed may still have set the clipboard.
      this.#lastPaste = { original, text, isPrivate, pastedAt: this.#clock.now() };
      this.#noteClip(isPrivate);
    }
  }

  /**
   * Waits until the app has read the last paste, so that the next may replace it. scrcpy waits for no key but Copy and
   * Cut. An app takes its keys in order, and a paste leaves nothing selected to copy.
   */
  async untilRead(clipboard: Clipboard, connection: AbortSignal): Promise<void> {
    if (!this.#lastPaste) return;
    await clipboard.exchange(this.#lastPaste.text, false, connection, "copy");
    await this.#clock.sleep(lateAppMs, connection);
  }

  /** Gives the selection, or "" if there is none. The clipboard is emptied first, or its old text would pass for one. */
  async copy(clipboard: Clipboard, key: CopyKey, connection: AbortSignal): Promise<string> {
    const take = async (pressed?: CopyKey): Promise<string> =>
      (await clipboard.exchange("", false, connection, pressed)) ?? "";
    const previous = await take();
    let selection = await take(key);
    if (selection === "") {
      await this.#clock.sleep(2 * lateAppMs, connection);
      selection = await take();
    }
    this.#noteClip(true);
    await clipboard.exchange(selection || previous, false, connection);
    return selection;
  }

  async restore(clipboard: Clipboard, signal: AbortSignal): Promise<void> {
    const lastPaste = this.#lastPaste;
    if (!lastPaste) return;
    await this.#clock.sleep(lastPaste.pastedAt + pasteGraceMs - this.#clock.now(), signal);
    const original = lastPaste.original ?? "";
    const first = lastPaste.isPrivate && original === "" ? filler : original;
    const found = await clipboard.exchange(first, false, signal);
    this.#lastPaste = undefined;
    if (lastPaste.isPrivate) await this.#clock.sleep(noticeMs, signal);
    // Something was copied on the phone since our paste, perhaps as the task's goal, so it is kept.
    const last = found && found !== lastPaste.text ? found : original;
    if (last !== first) await clipboard.exchange(last, false, signal);
    if (first !== "" || last !== "") this.#noteClip(true);
  }

  /** Waits until no preview can take a touch. */
  untilPreviewGone(signal: AbortSignal): Promise<void> {
    return this.#until(this.#previewEndsAt, signal);
  }

  /** Waits until the person's text is off the screen, where a model would see it. */
  untilPrivateTextGone(signal: AbortSignal): Promise<void> {
    return this.#until(this.#privateUntil, signal);
  }

  #noteClip(isPrivate: boolean): void {
    this.#previewEndsAt = this.#clock.now() + this.#previewMs;
    if (isPrivate) this.#privateUntil = this.#previewEndsAt;
  }

  async #until(time: number, signal: AbortSignal): Promise<void> {
    const remainingMs = time - this.#clock.now();
    if (remainingMs > 0) await this.#clock.sleep(remainingMs, signal);
  }
}
