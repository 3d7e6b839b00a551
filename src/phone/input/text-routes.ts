import { isPlainText } from "../../core/keys.ts";
import type { TextOutcome } from "../phone.ts";

/** Each character is several key events, so longer text is pasted even when it is plain. */
export const maxKeyedLength = 300;

/** Flutter and some other apps ignore the PASTE key. Ctrl+V is not tried first, because some phones type a "v" for it. */
export type PasteKey = "paste" | "ctrlV";
/** `keyboard` is ADBKeyBoard, and `field` sets the field's text through accessibility. */
export type TextRoute = "keys" | PasteKey | "keyboard" | "field";

interface AppRoutes {
  pasteKey: PasteKey;
  /** The route that failed last. Plain text takes the other. */
  failed?: "keys" | "clipboard";
}

/** Chooses how text is sent, from what the read-backs have shown in each app. */
export class TextRoutes {
  /** How many of the last key presses the keyboard may still hold, where no tree shows them. */
  composingLength = 0;
  readonly #byApp = new Map<string | null, AppRoutes>();
  #last: { app: string | null; route: TextRoute; length: number } | undefined;

  /** Key presses leave the clipboard alone, but cover only ASCII, and a newline would be Enter. */
  choose(app: string | null, text: string, canPaste: boolean): Exclude<TextRoute, "field"> {
    const { pasteKey, failed } = this.#of(app);
    const prefersKeys = failed ? failed !== "keys" : text.length <= maxKeyedLength;
    if (isPlainText(text) && (text === "" || prefersKeys || !canPaste)) return "keys";
    return canPaste ? pasteKey : "keyboard";
  }

  distrustsKeysIn(app: string | null): boolean {
    return this.#of(app).failed === "keys";
  }

  pasteKeyIn(app: string | null): PasteKey {
    return this.#of(app).pasteKey;
  }

  /** The key that the last text was not pasted with, if it was pasted. */
  get otherPasteKey(): PasteKey | undefined {
    const route = this.#last?.route;
    return route === "paste" ? "ctrlV" : route === "ctrlV" ? "paste" : undefined;
  }

  noteSent(app: string | null, route: TextRoute, { length }: string): void {
    this.#last = { app, route, length };
    this.composingLength = 0;
  }

  noteOutcome(outcome: TextOutcome): void {
    if (!this.#last) return;
    const { app, route, length } = this.#last;
    if (route === "keyboard" || route === "field" || length === 0) return;
    const routes = this.#of(app);
    if (outcome === "differs") {
      this.#byApp.set(app, { ...routes, failed: route === "keys" ? "keys" : "clipboard" });
      if (route === "keys") this.composingLength = length;
    } else if (route !== "keys") {
      this.#byApp.set(app, { pasteKey: route, ...(routes.failed === "keys" && { failed: "keys" }) });
    }
  }

  #of(app: string | null): AppRoutes {
    return this.#byApp.get(app) ?? { pasteKey: "paste" };
  }
}
