import { toBase64 } from "../../core/encoding.ts";
import { chunksOf } from "./chunks.ts";
import type { Command } from "../command.ts";
import { adbKeyboard } from "./keyboard.ts";

/** At four bytes each, their base64 is 3,200 bytes. */
const codePointsPerBroadcast = 600;

/** Each piece is decoded alone, so none may end inside a character. `-p` keeps other apps from listening. */
export function broadcastTextCommands(text: string): Command[] {
  return chunksOf(Array.from(text), codePointsPerBroadcast).map((codePoints) => {
    const base64 = toBase64(new TextEncoder().encode(codePoints.join("")));
    return {
      argv: ["am", "broadcast", "-a", "ADB_INPUT_B64", "-p", adbKeyboard.package, "--es", "msg", base64],
      isPrivate: true,
    };
  });
}
