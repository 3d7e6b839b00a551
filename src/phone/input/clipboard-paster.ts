import type { Clock } from "../../core/async/clock.ts";

export interface Clipboard {
  exchange(text: string, paste: boolean, signal: AbortSignal): Promise<string | null>;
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

interface Loan {
  theirs: string | null;
  ours: string;
  /** The person typed it, and it may be a password. */
  isPrivate: boolean;
  pastedAt: number;
}

/** Pastes through the person's clipboard, and puts their text back once at the end. */
export class ClipboardPaster {
  readonly #clock: Clock;
  readonly #previewMs: number;
  #loan: Loan | undefined;
  #previewEndsAt = 0;
  /** Until then the screen may show text that is the person's. */
  #privateUntil = 0;

  constructor(clock: Clock, apiLevel: number | null) {
    this.#clock = clock;
    this.#previewMs = apiLevel === null || apiLevel >= firstApiWithPreview ? previewMs : 0;
  }

  get holdsPrivateText(): boolean {
    return this.#loan?.isPrivate === true;
  }

  /** `connection`, not Stop: an exchange that is abandoned halfway would lose the person's text. */
  async paste(clipboard: Clipboard, text: string, connection: AbortSignal, isPrivate = false): Promise<void> {
    let theirs = this.#loan?.theirs ?? null;
    try {
      const previous = await clipboard.exchange(text, true, connection);
      // Whatever was copied since our last paste is the person's newer text.
      if (previous !== this.#loan?.ours) theirs = previous;
    } finally {
      // A paste that was not confirmed may still have set the clipboard.
      this.#loan = { theirs, ours: text, isPrivate, pastedAt: this.#clock.now() };
      this.#noteClip(isPrivate);
    }
  }

  async giveBack(clipboard: Clipboard, signal: AbortSignal): Promise<void> {
    const loan = this.#loan;
    if (!loan) return;
    await this.#clock.sleep(loan.pastedAt + pasteGraceMs - this.#clock.now(), signal);
    const theirs = loan.theirs ?? "";
    const first = loan.isPrivate && theirs === "" ? filler : theirs;
    const found = await clipboard.exchange(first, false, signal);
    this.#loan = undefined;
    if (loan.isPrivate) await this.#clock.sleep(noticeMs, signal);
    // Something was copied on the phone since our paste, perhaps as the task's very goal. That stays.
    const last = found && found !== loan.ours ? found : theirs;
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
