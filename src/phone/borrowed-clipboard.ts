import type { Clock } from "../core/clock.ts";

export interface Clipboard {
  exchange(text: string, paste: boolean, signal: AbortSignal): Promise<string | null>;
}

/** An app reads the clipboard some time after the paste key. Restoring sooner would paste the person's text. */
const pasteGraceMs = 1500;
/** From Android 13 an overlay shows new clipboard text for six seconds. */
const previewMs = 6500;
const firstApiWithPreview = 33;

/** Pastes through the person's clipboard, and puts their text back once at the end. */
export class BorrowedClipboard {
  readonly #clock: Clock;
  readonly #showsPreview: boolean;
  #loan: { theirs: string | null; ours: string; pastedAt: number } | undefined;
  #previewEndsAt = 0;

  constructor(clock: Clock, apiLevel: number | null) {
    this.#clock = clock;
    this.#showsPreview = apiLevel === null || apiLevel >= firstApiWithPreview;
  }

  /** `connection`, not Stop: an exchange that is abandoned halfway would lose the person's text. */
  async paste(clipboard: Clipboard, text: string, connection: AbortSignal): Promise<void> {
    const previous = await clipboard.exchange(text, true, connection);
    // Whatever was copied since our last paste is the person's newer text.
    const theirs = this.#loan?.ours === previous ? this.#loan.theirs : previous;
    this.#loan = {
      theirs,
      ours: text,
      pastedAt: this.#clock.now(),
    };
    if (this.#showsPreview) this.#previewEndsAt = this.#clock.now() + previewMs;
  }

  async giveBack(clipboard: Clipboard, signal: AbortSignal): Promise<void> {
    const loan = this.#loan;
    if (!loan) return;
    await this.#clock.sleep(loan.pastedAt + pasteGraceMs - this.#clock.now(), signal);
    this.#loan = undefined;
    const found = await clipboard.exchange(loan.theirs ?? "", false, signal);
    // Something was copied on the phone since our paste, perhaps as the task's very goal. That stays.
    if (found && found !== loan.ours) await clipboard.exchange(found, false, signal);
    if (this.#showsPreview && (loan.theirs || found !== loan.ours))
      this.#previewEndsAt = this.#clock.now() + previewMs;
  }

  /** Waits until the clip is off the screen, where a model would see it. */
  async untilPreviewGone(signal: AbortSignal): Promise<void> {
    const remainingMs = this.#previewEndsAt - this.#clock.now();
    if (remainingMs > 0) await this.#clock.sleep(remainingMs, signal);
  }
}
