import type { Command } from "../command.ts";
import { editorFields } from "../editor.ts";
import { parseFailure } from "../failure.ts";

export const keyboardCommand: Command = {
  argv: ["dumpsys", "input_method"],
  filter: `mInputShown=|mIsInputViewShown=|mCurId=|mCurImeId=|mCurMethodId=|mBoundToMethod=|touchableRegion=|${editorFields}`,
  // It calls into the app and the keyboard, so a hung app stalls it.
  timeoutMs: 3000,
};

export interface Keyboard {
  shown: boolean | null;
  /** Whether a field has asked for a keyboard, even one with nothing on screen. */
  requested: boolean | null;
  /** The input method that is connected to the app. After `ime set` it lags behind the setting. */
  boundInputMethod: string | null;
}

export function parseKeyboard(text: string): Keyboard {
  const requested = /\bmInputShown=(true|false)/.exec(text)?.[1];
  // `mInputShown` is also true for a keyboard with nothing on screen; only the keyboard's own dump shows the difference.
  const drawn = /\bmIsInputViewShown=(true|false)/.exec(text)?.[1];
  const answers = [requested, drawn].filter((answer) => answer !== undefined);
  return {
    shown: answers.length === 0 ? null : !answers.includes("false"),
    requested: requested === undefined ? null : requested === "true",
    boundInputMethod: parseBoundInputMethod(text),
  };
}

function parseBoundInputMethod(text: string): string | null {
  if (/\bmBoundToMethod=(true|false)/.exec(text)?.[1] === "false") return null;
  // Android 16 renamed `mCurId`. `mCurMethodId` is only the chosen one, and is the fallback where neither is printed.
  const id = (/\bmCur(?:Ime)?Id=(\S+)/.exec(text) ?? /\bmCurMethodId=(\S+)/.exec(text))?.[1];
  return id === undefined || id === "null" ? null : id;
}

export const adbKeyboard: { id: string; package: string } = {
  id: "com.android.adbkeyboard/.AdbIME",
  package: "com.android.adbkeyboard",
};

export function inputMethodCommand(verb: "enable" | "disable" | "set", id: string): Command {
  return { argv: ["ime", verb, id] };
}

/** OPPO denies `ime` with a SecurityException. An unknown id is an "Error" until Android 8, then a plain sentence. */
export function isInputMethodRefusal(text: string): boolean {
  return (
    /Unknown (?:input method|id)|cannot be (?:enabled|disabled|selected)/.test(text) ||
    parseFailure(text) !== null
  );
}
