import { AndroidKeyCode } from "@yume-chan/scrcpy";
import { createError } from "../../core/messages/errors.ts";
import type { ScrcpyStream } from "../scrcpy/stream.ts";
import type { Clipboard } from "./clipboard-paster.ts";
import type { PasteKey } from "./text-routes.ts";

/** The stream's clipboard, pasting with this key. */
export function clipboardOf(stream: ScrcpyStream | undefined, key: PasteKey): Clipboard {
  if (!stream) throw createError("input.clipboard");
  if (key === "paste") return stream.clipboard;
  return {
    async exchange(text, paste, signal, copyKey) {
      const previous = await stream.clipboard.exchange(text, false, signal, copyKey);
      if (paste) await stream.input.pressWith(["ctrl"], AndroidKeyCode.KeyV, signal);
      return previous;
    },
  };
}
