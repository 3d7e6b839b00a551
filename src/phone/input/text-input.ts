import { abortable } from "../../core/async/abort.ts";
import type { Clock } from "../../core/async/clock.ts";
import { isPlainText } from "../../core/keys.ts";
import { createError, toCodedError } from "../../core/messages/errors.ts";
import type { Phone, PhoneState, Send, SendText } from "../phone.ts";
import type { ScrcpyStream } from "../scrcpy/stream.ts";
import type { TreeReader } from "../tree/tree-reader.ts";
import { lateAppMs, type ClipboardPaster } from "./clipboard-paster.ts";
import { clipboardOf } from "./paste-key.ts";
import { TextRoutes, type PasteKey, type TextRoute } from "./text-routes.ts";

/** The guard has just checked the focus. A text that then waits longer than this has it checked again. */
const focusKeepsMs = 400;

/** Called as sending begins. What it gives runs just before the text leaves, and throws if it no longer should. */
type FocusCheck = (live: AbortSignal) => () => Promise<void>;

/** The person's own input has no guard. */
const unguarded: FocusCheck = () => () => Promise.resolve();

export interface TextDeps {
  paster: ClipboardPaster;
  /** Runs work after all earlier changes to the clipboard. */
  inOrder: <Value>(work: () => Promise<Value>) => Promise<Value>;
  lastState: () => PhoneState | undefined;
  prepareKeyboard: (text: string, signal: AbortSignal) => Promise<Send>;
  clock: Clock;
}

interface TextPhone extends Pick<Phone, "input" | "connection" | "readState"> {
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

  /** The key that pastes in the app that is in front. */
  get pasteKey(): PasteKey {
    return this.routes.pasteKeyIn(this.#app);
  }

  get #app(): string | null {
    return this.#deps.lastState()?.package ?? null;
  }

  async prepare(text: string, signal: AbortSignal): Promise<SendText> {
    const { paster, inOrder, prepareKeyboard } = this.#deps;
    const route = this.routes.choose(this.#app, text, this.#phone.canPaste);
    if (route === "keys") return this.#byKeys(text);
    const isPassword = this.#deps.lastState()?.editor?.isPassword === true;
    if (route !== "keyboard") {
      const mayPaste = inOrder(() => paster.mayPaste());
      if (await abortable(mayPaste, signal)) return this.#pasting(text, route);
    } else if (!isPassword) return this.#noting(route, text, await prepareKeyboard(text, signal));
    return this.#withoutClipboard(text, isPassword, (live) => this.#checkOfFocus(live), signal);
  }

  preparePasteAgain(text: string): Send | undefined {
    const key = this.routes.otherPasteKey;
    return key && this.#phone.canPaste ? this.#pasting(text, key) : undefined;
  }

  /** For the person's text. */
  prepareWithoutClipboard(text: string, isPassword: boolean): Promise<Send> {
    return this.#withoutClipboard(text, isPassword, unguarded, this.#phone.connection);
  }

  /** For text that cannot be pasted now. A password does not go to ADBKeyBoard, since Android keeps a history of broadcasts. */
  async #withoutClipboard(
    text: string,
    isPassword: boolean,
    check: FocusCheck,
    signal: AbortSignal,
  ): Promise<SendText> {
    if (isPlainText(text) && !this.routes.distrustsKeysIn(this.#app)) return this.#byKeys(text);
    try {
      if (!isPassword) return this.#noting("keyboard", text, await this.#deps.prepareKeyboard(text, signal));
    } catch (error) {
      if (toCodedError(error).code !== "unicode_input_unavailable") throw error;
    }
    if (!this.#phone.tree.isDumpOnly)
      return Object.assign(this.#writing(text, { replaces: false, isPassword }, check), {
        replacing: this.#writing(text, { replaces: true, isPassword }, check),
      });
    if (isPlainText(text)) return this.#byKeys(text);
    throw createError(isPassword ? "input.passwordRefused" : "input.clipboardHeld");
  }

  #byKeys(text: string): Send {
    return this.#noting("keys", text, (live) => this.#phone.input.typePlain(text, live));
  }

  #pasting(text: string, key: PasteKey): Send {
    const { paster, inOrder } = this.#deps;
    const clipboard = clipboardOf(this.#phone.screen.stream, key);
    return this.#noting(key, text, (live) => {
      const beforeSending = this.#checkOfFocus(live);
      return abortable(
        inOrder(() => paster.paste(clipboard, text, this.#phone.connection, { beforeSending })),
        live,
      );
    });
  }

  #writing(
    text: string,
    { replaces, isPassword }: { replaces: boolean; isPassword: boolean },
    check: FocusCheck,
  ): Send {
    return this.#noting("field", text, async (live) => {
      const beforeSending = check(live);
      // Keys travel another way, and the last ones may not have reached the app.
      await this.#deps.clock.sleep(lateAppMs, live);
      const field = { text, replaces, lastWritten: this.#lastWritten };
      this.#lastWritten = await this.#phone.tree.write(field, beforeSending, live).catch((error: unknown) => {
        const isRefusal = toCodedError(error).code === "unicode_input_unavailable";
        throw isPassword && isRefusal ? createError("input.passwordRefused") : error;
      });
    });
  }

  #checkOfFocus(live: AbortSignal): ReturnType<FocusCheck> {
    const { clock, lastState } = this.#deps;
    const guarded = focusIn(lastState());
    const guardedAt = clock.now();
    return async () => {
      live.throwIfAborted();
      if (clock.now() - guardedAt <= focusKeepsMs) return;
      if (focusIn(await this.#phone.readState(live)) !== guarded) throw createError("input.focusMoved");
    };
  }

  #noting(route: TextRoute, text: string, send: Send): Send {
    return (live) => {
      this.routes.noteSent(this.#app, route, text);
      return send(live);
    };
  }
}

function focusIn(state: PhoneState | undefined): string {
  return JSON.stringify([state?.package, state?.activity, state?.keyguard, state?.editor?.id]);
}
