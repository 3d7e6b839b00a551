import { abortable } from "../../core/async/abort.ts";
import type { Clock } from "../../core/async/clock.ts";
import { isPlainText } from "../../core/keys.ts";
import { createError, toCodedError } from "../../core/messages/errors.ts";
import type { Phone, Send, SendText } from "../phone.ts";
import type { ScrcpyStream } from "../scrcpy/stream.ts";
import type { TreeReader } from "../tree/tree-reader.ts";
import { lateAppMs, type ClipboardPaster } from "./clipboard-paster.ts";
import { clipboardOf } from "./paste-key.ts";
import { TextRoutes, type PasteKey, type TextRoute } from "./text-routes.ts";

export interface TextDeps {
  paster: ClipboardPaster;
  /** Runs work after all earlier changes to the clipboard. */
  inOrder: <Value>(work: () => Promise<Value>) => Promise<Value>;
  /** The app in front. */
  app: () => string | null;
  prepareKeyboard: (text: string, signal: AbortSignal) => Promise<Send>;
  clock: Clock;
}

interface TextPhone extends Pick<Phone, "input" | "connection"> {
  readonly screen: { readonly stream: ScrcpyStream | undefined };
  readonly tree: Pick<TreeReader, "isDumpOnly" | "write">;
  readonly canPaste: boolean;
}

/** Finds the way by which a text reaches the focused field. */
export class TextInput {
  readonly routes = new TextRoutes();
  readonly #phone: TextPhone;
  readonly #deps: TextDeps;
  #lastWritten = "";

  constructor(phone: TextPhone, deps: TextDeps) {
    this.#phone = phone;
    this.#deps = deps;
  }

  async prepare(text: string, signal: AbortSignal): Promise<SendText> {
    const { paster, inOrder, app, prepareKeyboard } = this.#deps;
    const route = this.routes.choose(app(), text, this.#phone.canPaste);
    if (route === "keys") return this.#byKeys(text);
    if (route === "keyboard") return this.#noting(route, text, await prepareKeyboard(text, signal));
    const mayPaste = inOrder(() => paster.mayPaste());
    if (await abortable(mayPaste, signal)) return this.#pasting(text, route);
    return this.prepareWithoutClipboard(text, signal);
  }

  preparePasteAgain(text: string): Send | undefined {
    const key = this.routes.otherPasteKey;
    return key && this.#phone.canPaste ? this.#pasting(text, key) : undefined;
  }

  /** For text that would be pasted, if the clipboard did not hold something that might be lost. */
  async prepareWithoutClipboard(text: string, signal: AbortSignal): Promise<SendText> {
    const { app, prepareKeyboard } = this.#deps;
    if (isPlainText(text) && !this.routes.distrustsKeysIn(app())) return this.#byKeys(text);
    try {
      return this.#noting("keyboard", text, await prepareKeyboard(text, signal));
    } catch (error) {
      if (toCodedError(error).code !== "unicode_input_unavailable") throw error;
    }
    if (!this.#phone.tree.isDumpOnly)
      return Object.assign(this.#writing(text, false), { replacing: this.#writing(text, true) });
    if (isPlainText(text)) return this.#byKeys(text);
    throw createError("input.clipboardHeld");
  }

  #byKeys(text: string): Send {
    return this.#noting("keys", text, (live) => this.#phone.input.typePlain(text, live));
  }

  #pasting(text: string, key: PasteKey): Send {
    const { paster, inOrder } = this.#deps;
    const clipboard = clipboardOf(this.#phone.screen.stream, key);
    return this.#noting(key, text, (live) =>
      abortable(
        inOrder(async () => {
          live.throwIfAborted();
          await paster.paste(clipboard, text, this.#phone.connection);
        }),
        live,
      ),
    );
  }

  #writing(text: string, replaces: boolean): Send {
    return this.#noting("field", text, async (live) => {
      // Keys travel another way, and the last ones may not have reached the app.
      await this.#deps.clock.sleep(lateAppMs, live);
      this.#lastWritten = await this.#phone.tree.write(
        { text, replaces, lastWritten: this.#lastWritten },
        live,
      );
    });
  }

  #noting(route: TextRoute, text: string, send: Send): Send {
    return (live) => {
      this.routes.noteSent(this.#deps.app(), route, text);
      return send(live);
    };
  }
}
