/** The keyboard's name for its field, then the app's own before and since Android 14. */
export const editorFields =
  "mInputStarted=|mInputEditorInfo:|mCurrentTextBoxAttribute:|mCurrentEditorInfo:|mServedView=|inputType=0x|fieldId=|hintText=";

export type EditorAction = "go" | "search" | "send" | "next" | "done" | "previous";

/** The field that the keyboard is bound to. */
export interface Editor {
  /** Changes with the focus. Fields of one kind that share a view, as in a web page, Compose or Flutter, share it. */
  id: string | null;
  /** The field's placeholder, or "". It is text from the screen, so it must not be logged. */
  hint: string;
  isPassword: boolean;
  isAddress: boolean;
  isMultiLine: boolean;
  /** What the keyboard's action key does. */
  action: EditorAction | null;
}

// The values of android.text.InputType and android.view.inputmethod.EditorInfo.
const textClass = 0x1;
const addressType = 0x11;
const textPasswordType = 0x81;
/** Text, web and number. Not the visible password, which apps also use to switch suggestions off. */
const passwordTypes = [textPasswordType, 0xe1, 0x12];
const visiblePasswordType = 0x91;
const multiLineFlag = 0x20000;
const actions: Record<number, EditorAction> = {
  2: "go",
  3: "search",
  4: "send",
  5: "next",
  6: "done",
  7: "previous",
};

/** Reads `dumpsys input_method`, whose other `inputType=` lines are a history of earlier fields. */
export function parseEditor(text: string): Editor | null {
  const view = /^\s*mServedView=[\w.$]+\{(\w+)/m.exec(text)?.[1];
  const [, type = "0", options = "0", rest = ""] =
    /^\s*inputType=0x([0-9a-f]+) imeOptions=0x([0-9a-f]+)(.*)/s.exec(editorInfoIn(text, view)) ?? [];
  const inputType = Number.parseInt(type, 16);
  // A window with no field binds the keyboard too, with this type.
  if (inputType === 0) return null;
  const field = /^\s*packageName=(\S+ (?:autofillId=\S+ )?fieldId=\S+)/m.exec(rest)?.[1];
  const hint = /^\s*hintText=(.*?)(?: label=.*)?$/m.exec(rest)?.[1] ?? "";
  const kind = inputType & 0xfff;
  // "Show password" changes the type, and the field stays the same.
  const lastingKind = kind === visiblePasswordType ? textPasswordType : kind;
  return {
    id: (view ?? field) === undefined ? null : [view, field, lastingKind, options].join(" "),
    hint: hint === "null" ? "" : hint,
    isPassword: passwordTypes.includes(kind),
    isAddress: kind === addressType,
    isMultiLine: (inputType & 0xf) === textClass && (inputType & multiLineFlag) !== 0,
    action: actions[Number.parseInt(options, 16) & 0xff] ?? null,
  };
}

/** Whether the focus in `dumpsys input_method` is in a Flutter app, which ignores the Cut, Copy and Paste keys. */
export function isFlutterFocused(text: string): boolean {
  return /^\s*mServedView=io\.flutter\./m.test(text);
}

/** The keyboard keeps its last field after input has ended. If it prints no state, the app's is used. */
function editorInfoIn(text: string, servedView: string | undefined): string {
  const [, started, info = ""] =
    /^\s*mInputStarted=(\w+)[^\n]*\n\s*mInputEditorInfo:([^]*)/m.exec(text) ?? [];
  if (started !== undefined) return started === "true" ? info : "";
  if (servedView === undefined) return "";
  return /^\s*mCurrent(?:EditorInfo|TextBoxAttribute):([^]*)/m.exec(text)?.[1] ?? "";
}
