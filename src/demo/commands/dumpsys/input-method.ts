import type { InputStart } from "../../input/input-history.ts";
import type { Phone } from "../../system/phone.ts";
import { statusBarHeight } from "../../system/system-bars.ts";
import { inputTypes } from "../../views/editor-info.ts";
import { lightTheme } from "../../views/theme.ts";
import { allWidgets } from "../../views/widget.ts";
import { identityHash } from "./records.ts";

const noId = -1;
const hex = (value: number): string => `0x${(value >>> 0).toString(16)}`;

/** The system, the foreground app and the keyboard each write a part of this dump, and each prints an `inputType=`. */
export function inputMethodDump(phone: Phone): string[] {
  return [...managerState(phone), ...clientState(phone), ...serviceState(phone)];
}

function managerState(phone: Phone): string[] {
  const { inputMethod, keyboards, profile } = phone;
  const { current, bound } = keyboards;
  const requested = String(inputMethod.requested);
  const history = ["  mStartInputHistory:", ...inputMethod.history.starts.flatMap((at) => entry(phone, at))];
  return [
    "Current Input Method Manager state:",
    `  mCurMethodId=${current}`,
    `  mCurId=${bound ? current : "null"} mHaveConnection=${String(bound)} mBoundToMethod=${String(bound)} mVisibleBound=false`,
    `  mShowRequested=${requested} mShowExplicitlyRequested=false mShowForced=false mInputShown=${requested}`,
    ...(profile.current.apiLevel >= 26 ? history : []),
  ];
}

function entry({ keyboards, users, profile }: Phone, start: InputStart): string[] {
  const { sequence, time, task, editor } = start;
  const name = task.app.package;
  const user = profile.current.apiLevel >= 29 ? ` targetUserId=${users.userOf(name)} targetDisplayId=0` : "";
  const reason = editor ? "CHECK_FOCUS" : "WINDOW_FOCUS_GAIN";
  return [
    `    StartInput #${sequence}:`,
    `     time=${time.toISOString().replace("T", " ").slice(0, -1)} (timestamp=${time.getTime() % 1e8}) reason=${reason} restarting=false`,
    `     imeToken=android.os.Binder@${identityHash(keyboards.current)} [${keyboards.current}]`,
    `     targetWin=android.os.BinderProxy@${identityHash(name)} [${name}]${user} clientBindSeq=${sequence}`,
    `     inputType=${hex(editor?.inputType ?? 0)} imeOptions=${hex(editor?.imeOptions ?? 0)} fieldId=${hex(fieldId(start))} fieldName=null actionId=0 actionLabel=null`,
  ];
}

function clientState(phone: Phone): string[] {
  const title = phone.profile.current.apiLevel >= 34 ? "mCurrentEditorInfo" : "mCurrentTextBoxAttribute";
  const view = servedView(phone);
  return [
    `Input method client state for android.view.inputmethod.InputMethodManager@${identityHash("client")}:`,
    `  mServedView=${view}`,
    `  mNextServedView=${view}`,
    "  mServedConnecting=false",
    ...editorBlock(phone, title),
  ];
}

function serviceState(phone: Phone): string[] {
  const { inputMethod, keyboards, display, keyguard } = phone;
  const shown = String(inputMethod.shown);
  // Input is started for a window with no field too. When it ends, the last field's block stays.
  const started = String(display.awake && !keyguard.locked);
  return [
    `Input method service state for ${keyboards.current.replace("/", "")}@${identityHash("service")}:`,
    `  mWindowVisible=${shown} mInShowWindow=false`,
    `  mInputStarted=${started} mInputViewStarted=${shown} mCandidatesViewStarted=false`,
    ...editorBlock(phone, "mInputEditorInfo"),
    `  mShowInputRequested=${String(inputMethod.requested)} mShowInputFlags=0x0`,
    // Hiding the keyboard does not reset this one.
    `  mIsInputViewShown=${String(inputMethod.hasView)} mStatusIcon=0`,
    "Last computed insets:",
    computedInsets(phone),
  ];
}

/** The insets count from the keyboard's window, which begins under the status bar. They stay after it hides. */
function computedInsets({ inputMethod, windowManager }: Phone): string {
  if (!inputMethod.hasView)
    return "  contentTopInsets=0 visibleTopInsets=0 touchableInsets=0 touchableRegion=SkRegion()";
  const [, screenTop, right, bottom] = windowManager.shownKeyboardBounds;
  const origin = Math.round(statusBarHeight * windowManager.pixelsPerDp);
  const top = screenTop - origin;
  return `  contentTopInsets=${top} visibleTopInsets=${top} touchableInsets=3 touchableRegion=SkRegion((0,${top},${right},${bottom - origin}))`;
}

function editorBlock({ inputMethod, profile }: Phone, title: string): string[] {
  const start = inputMethod.history.starts.at(-1);
  if (!start) return [`  ${title}: null`];
  const { editor, task } = start;
  const [from, to] = editor?.selection ?? [-1, -1];
  const hint = editor && !hostView(start) ? editor.hint : "null";
  const autofill = profile.current.apiLevel >= 30 ? " autofillId=null" : "";
  return [
    `  ${title}:`,
    `    inputType=${hex(editor?.inputType ?? 0)} imeOptions=${hex(editor?.imeOptions ?? 0)} privateImeOptions=null`,
    "    actionLabel=null actionId=0",
    `    initialSelStart=${from} initialSelEnd=${to} initialCapsMode=0x0`,
    `    hintText=${hint} label=null`,
    `    packageName=${task.app.package}${autofill} fieldId=${fieldId(start)} fieldName=null`,
    "    extras=null",
  ];
}

/** Prints the view as `View.toString` does. Its bounds are relative to its parent, and not to the screen. */
function servedView({ inputMethod, windowManager }: Phone): string {
  const { focused, history } = inputMethod;
  const start = history.starts.at(-1);
  if (!start) return "null";
  const { width, height } = windowManager.sizeInPixels;
  const { activity } = start.page;
  if (!focused) return `DecorView@${identityHash(activity)}[${activity.replace(/^.*\./, "")}]`;
  const host = focused.ignoresPasteKey ? "io.flutter.embedding.android.FlutterView" : hostView(start);
  if (host) return `${host}{${identityHash(activity)} VFE...... .F...... 0,0-${width},${height}}`;
  const id = allWidgets(start.page.build(lightTheme)).find(({ field }) => field === focused)?.id;
  const named = id ? ` #${fieldId(start).toString(16)} app:id/${id}` : "";
  return `android.widget.EditText{${identityHash(focused.hint)} VFED..CL. .F...... 0,0-${width},144${named}}`;
}

/** Gives the class of a view that draws the field itself, so that the keyboard learns no hint or id. */
function hostView({ page, editor }: InputStart): string | undefined {
  if (editor?.inputType === inputTypes.webPassword) return "android.webkit.WebView";
  return page.drawnOnCanvas ? "android.view.View" : undefined;
}

function fieldId(start: InputStart): number {
  const { editor } = start;
  if (!editor || hostView(start)) return noId;
  return 0x7f08_0000 + (parseInt(identityHash(editor.hint), 16) % 0x1000);
}
