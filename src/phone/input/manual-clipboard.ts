import { abortable, ignoreErrors } from "../../core/async/abort.ts";
import type { Clock } from "../../core/async/clock.ts";
import { createError } from "../../core/messages/errors.ts";
import type { CopyKey } from "../scrcpy/clipboard.ts";
import { pasteGraceMs, type ClipboardPaster, type Clipboard } from "./clipboard-paster.ts";
import type { LiveScreen } from "../screen/live-screen.ts";

export interface PasteDeps {
  paster: ClipboardPaster;
  screen: Pick<LiveScreen, "conceal" | "reveal">;
  /** Runs work after all earlier changes to the clipboard. */
  inOrder: <Value>(work: () => Promise<Value>) => Promise<Value>;
  restore: () => Promise<void>;
  clock: Clock;
  connection: AbortSignal;
}

/** Pastes and copies for the person on the live view. The text may be a password, which Android and the keyboard then show. */
export class ManualClipboard {
  readonly #deps: PasteDeps;
  #superseded = new AbortController();
  #cleared: Promise<void> = Promise.resolve();

  constructor(deps: PasteDeps) {
    this.#deps = deps;
  }

  mayPaste(): Promise<boolean> {
    const { paster, inOrder } = this.#deps;
    return inOrder(() => paster.mayPaste());
  }

  /** Resolves once the app has read the text. */
  async paste(clipboard: Clipboard, text: string): Promise<void> {
    const { paster, connection } = this.#deps;
    await this.#concealed(async () => {
      await paster.paste(clipboard, text, connection, { isPrivate: true });
      await paster.untilRead(clipboard, connection);
    });
  }

  async copy(clipboard: Clipboard, key: CopyKey): Promise<string> {
    const { paster, connection } = this.#deps;
    let selection = "";
    await this.#concealed(async () => (selection = await paster.copy(clipboard, key, connection)));
    if (selection === "") throw createError("remote.noSelection");
    return selection;
  }

  #concealed(work: () => Promise<unknown>): Promise<void> {
    const { screen, inOrder, connection } = this.#deps;
    this.#superseded.abort();
    this.#superseded = new AbortController();
    const done = inOrder(async (): Promise<void> => {
      await screen.conceal();
      await work();
    });
    const signal = AbortSignal.any([this.#superseded.signal, connection]);
    this.#cleared = ignoreErrors(() => done).then(() => ignoreErrors(() => this.#clear(signal)));
    return done;
  }

  /** Waits until the text is off the clipboard and off the screen. */
  async untilGone(signal: AbortSignal): Promise<void> {
    for (let awaited; awaited !== this.#cleared;) {
      awaited = this.#cleared;
      await abortable(awaited, signal);
    }
    // The text stays on the clipboard while scrcpy is down, so try again now.
    await abortable(this.#removeFromClipboard(), signal);
  }

  async #clear(signal: AbortSignal): Promise<void> {
    const { paster, screen, clock } = this.#deps;
    // This wait is outside the queue, so that the next letter is not held up.
    await clock.sleep(pasteGraceMs, signal);
    await this.#removeFromClipboard();
    await paster.untilPrivateTextGone(signal);
    signal.throwIfAborted();
    screen.reveal();
  }

  #removeFromClipboard(): Promise<void> {
    const { paster, inOrder, restore } = this.#deps;
    return ignoreErrors(() => inOrder(async () => paster.holdsPrivateText && restore()));
  }
}
