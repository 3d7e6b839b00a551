import type { Clock } from "../../core/async/clock.ts";
import { createError } from "../../core/messages/errors.ts";
import type { CopyKey } from "../scrcpy/clipboard.ts";
import type { ClipKeeper, Found } from "./clip-keeper.ts";

export interface Clipboard {
  read(signal: AbortSignal, copyKey?: CopyKey): Promise<string | null>;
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
export const lateAppMs = 150;

interface Paste {
  /** The person's clip. The helper has saved it whole, and its text is here in case the helper dies. */
  original: { isSaved: boolean; text: string | null };
  /** What we left on the clipboard, newest first. There are several after an exchange that was not confirmed. */
  texts: [string, ...string[]];
  /** The person typed it, and it may be a password. */
  isPrivate: boolean;
  pastedAt: number;
}

interface PasteOptions {
  isPrivate?: boolean;
  /** Runs once the helper has answered, which can take seconds. It throws to call the paste off. */
  beforeSending?: () => Promise<void>;
}

/** Pastes through the person's clipboard, and puts their clip back once at the end. */
export class ClipboardPaster {
  readonly #keeper: ClipKeeper;
  readonly #clock: Clock;
  readonly #previewMs: number;
  #lastPaste: Paste | undefined;
  #previewEndsAt = 0;
  /** Until then the screen may show text that is the person's. */
  #privateUntil = 0;

  constructor(keeper: ClipKeeper, clock: Clock, apiLevel: number | null) {
    this.#keeper = keeper;
    this.#clock = clock;
    this.#previewMs = apiLevel === null || apiLevel >= firstApiWithPreview ? previewMs : 0;
  }

  get holdsPrivateText(): boolean {
    return this.#lastPaste?.isPrivate === true;
  }

  async canRead(): Promise<boolean> {
    return (await this.#save()) !== "unknown";
  }

  /** Whether what the clipboard holds now could be put back after a paste. */
  async mayPaste(): Promise<boolean> {
    return isReplaceable(await this.#save());
  }

  /** Stop does not abort it, because an exchange that is abandoned halfway would lose the person's clip. */
  async paste(
    clipboard: Clipboard,
    text: string,
    connection: AbortSignal,
    { isPrivate = false, beforeSending }: PasteOptions = {},
  ): Promise<void> {
    const found = await this.#save();
    if (!isReplaceable(found)) throw createError("input.clipboardHeld");
    await beforeSending?.();
    try {
      await this.#replace(found, { text, isPrivate }, () => clipboard.exchange(text, true, connection));
    } finally {
      this.#noteClip(isPrivate);
    }
  }

  /**
   * Waits until the app has read the last paste, so that the next may replace it. scrcpy waits for no key but Copy and
   * Cut. An app takes its keys in order, and a paste leaves nothing selected to copy.
   */
  async untilRead(clipboard: Clipboard, connection: AbortSignal): Promise<void> {
    if (!this.#lastPaste) return;
    await clipboard.exchange(this.#lastPaste.texts[0], false, connection, "copy");
    await this.#clock.sleep(lateAppMs, connection);
  }

  /** Gives the selection, or "" if there is none. What the app copies stays on the clipboard as the app made it. */
  async copy(clipboard: Clipboard, key: CopyKey, connection: AbortSignal): Promise<string> {
    const before = await this.#save();
    if (before === "unknown") throw createError("remote.clipboardUnread");
    // The clipboard is emptied first, or its old text would pass for a selection.
    if (isReplaceable(before))
      await this.#replace(before, { text: "", isPrivate: this.holdsPrivateText }, () =>
        clipboard.exchange("", false, connection),
      );
    await clipboard.read(connection, key);
    let found = await this.#save();
    if (found !== "saved") {
      await this.#clock.sleep(2 * lateAppMs, connection);
      found = await this.#save();
    }
    this.#noteClip(true);
    if (found === "saved" || (found === "file" && before !== "file"))
      return (await clipboard.read(connection)) ?? "";
    await this.#putBack(clipboard, found, connection);
    return "";
  }

  async restore(clipboard: Clipboard, signal: AbortSignal): Promise<void> {
    if (!this.#lastPaste) return;
    await this.#clock.sleep(this.#lastPaste.pastedAt + pasteGraceMs - this.#clock.now(), signal);
    const found = await this.#save();
    if (found === "saved" || found === "file") this.#noteClip(true);
    await this.#putBack(clipboard, found, signal);
  }

  /** Waits until no preview can take a touch. */
  untilPreviewGone(signal: AbortSignal): Promise<void> {
    return this.#until(this.#previewEndsAt, signal);
  }

  /** Waits until the person's text is off the screen, where a model would see it. */
  untilPrivateTextGone(signal: AbortSignal): Promise<void> {
    return this.#until(this.#privateUntil, signal);
  }

  async #save(): Promise<Found> {
    const found = await this.#keeper.save(this.#lastPaste?.texts ?? []);
    // Something was copied on the phone since our paste, perhaps as the task's goal, so it takes the older clip's place.
    if (found === "saved" || found === "file") await this.#forgetPaste();
    return found;
  }

  async #replace(
    found: Found,
    { text, isPrivate }: { text: string; isPrivate: boolean },
    exchange: () => Promise<string | null>,
  ): Promise<void> {
    const earlier = this.#lastPaste;
    const isSaved = earlier?.original.isSaved ?? found === "saved";
    const possibleTexts: Paste["texts"] = [text, ...(earlier?.texts ?? [])];
    await this.#keeper.onExit(isSaved ? "restore" : "clear", possibleTexts);
    const note = (previous: string | null, ours: Pick<Paste, "texts" | "isPrivate">): void => {
      const original = earlier?.original ?? { isSaved, text: previous };
      this.#lastPaste = { ...ours, original, pastedAt: this.#clock.now() };
    };
    try {
      note(await exchange(), { texts: [text], isPrivate });
    } catch (error) {
      // An exchange that was not confirmed may or may not have set the clipboard.
      note(null, { texts: possibleTexts, isPrivate: isPrivate || this.holdsPrivateText });
      throw error;
    }
  }

  /** Our text comes off even if the helper has failed since, because it may be a password. */
  async #putBack(clipboard: Clipboard, found: Found, signal: AbortSignal): Promise<void> {
    if (!this.#lastPaste) return;
    const { original, texts, isPrivate } = this.#lastPaste;
    const needsFiller = isPrivate && !original.text;
    // Without the helper, only scrcpy can tell whether other text has been copied.
    const current = found === "unknown" ? await clipboard.read(signal) : null;
    if (!current || texts.includes(current)) {
      if (needsFiller) {
        texts.unshift(filler);
        await clipboard.exchange(filler, false, signal);
        await this.#clock.sleep(noticeMs, signal);
      }
      if (!original.isSaved || !(await this.#keeper.restore()))
        await clipboard.exchange(original.text ?? "", false, signal);
    }
    await this.#forgetPaste();
    if (isPrivate && !needsFiller) await this.#clock.sleep(noticeMs, signal);
    // An empty text shows nothing, and is what an earlier restore leaves of an empty clipboard.
    if (needsFiller || (original.isSaved && original.text !== "") || current) this.#noteClip(true);
  }

  async #forgetPaste(): Promise<void> {
    if (!this.#lastPaste) return;
    this.#lastPaste = undefined;
    await this.#keeper.onExit("clear", []);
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

function isReplaceable(found: Found): boolean {
  return found !== "file" && found !== "unknown";
}
