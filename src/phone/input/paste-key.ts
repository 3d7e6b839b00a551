import { AndroidKeyCode } from "@yume-chan/scrcpy";
import { createError } from "../../core/messages/errors.ts";
import type { CopyKey } from "../scrcpy/clipboard.ts";
import type { ScrcpyStream } from "../scrcpy/stream.ts";
import type { Clipboard } from "./clipboard-paster.ts";
import type { PasteKey } from "./text-routes.ts";

const copyLetters = { copy: AndroidKeyCode.KeyC, cut: AndroidKeyCode.KeyX };

/** The stream's clipboard, pasting with this key. Where that is Ctrl+V, it copies and cuts with Ctrl too. */
export function clipboardOf(stream: ScrcpyStream | undefined, key: PasteKey): Clipboard {
  if (!stream) throw createError("input.clipboard");
  if (key === "paste") return stream.clipboard;
  const pressCopy = async (copyKey: CopyKey | undefined, signal: AbortSignal): Promise<void> => {
    if (copyKey) await stream.input.pressWith(["ctrl"], copyLetters[copyKey], signal);
  };
  return {
    async read(signal, copyKey) {
      await pressCopy(copyKey, signal);
      return stream.clipboard.read(signal, copyKey);
    },
    async exchange(text, paste, signal, copyKey) {
      await pressCopy(copyKey, signal);
      const previous = await stream.clipboard.exchange(text, false, signal, copyKey);
      if (paste) await stream.input.pressWith(["ctrl"], AndroidKeyCode.KeyV, signal);
      return previous;
    },
  };
}
