import { expect, test } from "vitest";
import { parseEditor } from "../editor.ts";
import { parseKeyboardBounds } from "./keyboard-bounds.ts";
import { keyboardCommand } from "./keyboard.ts";
import { parseLocale } from "../properties.ts";
import { filtered } from "../testing/samples.ts";
import { displaysCommand, windowsCommand } from "../windows.ts";

const info = (type: string, options: string) => `
    inputType=0x${type} imeOptions=0x${options} privateImeOptions=null
    hintText=Your secret label=null
    packageName=a.b autofillId=1073741824 fieldId=-1 fieldName=null`;

function inputMethodDump({ type = "1", options = "6", view = "d15", started = true, bounds = "0,0-9,9" }) {
  return `  mStartInputHistory:
    StartInput #7:
      inputType=0x81 imeOptions=0x4 fieldId=0x7f fieldName=null actionId=0 actionLabel=null
Input method client state for android.view.inputmethod.InputMethodManager@1:
  mServedView=android.widget.EditText{${view} VFED..CL. .F...... ${bounds}}
  mCurrentEditorInfo:${info(type, options)}
Input method service state for a.Keyboard@2:
  mInputStarted=${started} mInputViewStarted=true mCandidatesViewStarted=false
  mInputEditorInfo:${info(type, options)}
`;
}

const editorOf = (text: string) => parseEditor(filtered(keyboardCommand, text));

test.each([
  ["1", "6", { isPassword: false, isAddress: false, isMultiLine: false, action: "done" }],
  ["80081", "12000005", { isPassword: true, action: "next" }],
  ["e1", "2", { isPassword: true, action: "go" }],
  ["12", "0", { isPassword: true, action: null }],
  ["91", "7", { isPassword: false, action: "previous" }],
  ["80011", "3", { isAddress: true, isPassword: false, action: "search" }],
  ["2c001", "c0000004", { isMultiLine: true, action: "send" }],
])("the field of type 0x%s with options 0x%s", (type, options, expected) => {
  const text = inputMethodDump({ type, options });
  expect(editorOf(text)).toMatchObject(expected);
  expect(editorOf(text.replaceAll("\n", "\r\n"))).toMatchObject(expected);
  expect(editorOf(text.split("Input method service")[0] ?? "")).toMatchObject(expected);
});

test("there is no field after input has ended, in a window with none, or in the history alone", () => {
  expect(editorOf(inputMethodDump({ started: false }))).toBeNull();
  expect(editorOf(inputMethodDump({ type: "0" }))).toBeNull();
  expect(editorOf(inputMethodDump({}).split("Input method client")[0] ?? "")).toBeNull();
});

test("a field's id follows the focus, not its place", () => {
  const idOf = (field: object) => editorOf(inputMethodDump(field))?.id;
  expect(idOf({ bounds: "0,50-9,70" })).toBe(idOf({}));
  expect(new Set([{}, { view: "e26" }, { type: "21" }].map(idOf)).size).toBe(3);
  expect(idOf({})).not.toContain("secret");
});

test("a field's hint is read without its label, and is empty when it has none", () => {
  const text = inputMethodDump({});
  expect(editorOf(text)?.hint).toBe("Your secret");
  expect(editorOf(text.replaceAll("\n", "\r\n"))?.hint).toBe("Your secret");
  expect(editorOf(text.replaceAll("Your secret", "null"))?.hint).toBe("");
  expect(editorOf(text.replaceAll(/^ *hintText=.*\n/gm, ""))?.hint).toBe("");
});

const inset = (type: string, top: number, visible = true) =>
  `  InsetsSource type=${type} frame=[0,${top}][1000,2000] visibleFrame=[0,${top}][1000,2000] visible=${visible}\n`;
const window = (title: string, region: string) =>
  `  Window #1 Window{1f u0 ${title}}:\n    mTouchableInsets=3\n    touchable region=SkRegion(${region})\n`;

test.each([
  ["Android 14", { displays: inset("ime", 1300) }, [0, 1300, 1000, 2000]],
  ["Android 11", { displays: inset("ITYPE_IME", 1250) }, [0, 1250, 1000, 2000]],
  [
    "another display first",
    { displays: `Display: mDisplayId=2\n${inset("ime", 10)}Display: mDisplayId=0\n${inset("ime", 1300)}` },
    [0, 1300, 1000, 2000],
  ],
  [
    "Android 9",
    { windows: window("Divider", "(0,-9,9,9)") + window("InputMethod", "(0,1200,1000,1900)") },
    [0, 1200, 1000, 1900],
  ],
  [
    "a floating keyboard",
    {
      displays: inset("ime", 1900),
      inputMethod:
        "contentTopInsets=1840 visibleTopInsets=1840 touchableInsets=3 touchableRegion=SkRegion((300,640,900,1240)(0,1840,1000,1940))",
    },
    [300, 700, 900, 1300],
  ],
  ["no frame", { displays: inset("ime", 1300, false) + inset("ime", 2000) }, [0, 1000, 1000, 2000]],
])("the keyboard's bounds with %s", (_, given, bounds) => {
  const { displays, windows, inputMethod } = { displays: "", windows: "", inputMethod: "", ...given };
  const dumps = {
    displays: filtered(displaysCommand, displays),
    windows: filtered(windowsCommand, windows),
    inputMethod: filtered(keyboardCommand, inputMethod),
  };
  expect(parseKeyboardBounds(dumps, { width: 1000, height: 2000 })).toEqual(bounds);
});

test.each([
  ["en-US\r\n", "en-US"],
  ["zh-Hans-CN\n", "zh-Hans-CN"],
  ["de-DE-u-fw-mon\n", "de-DE"],
  ["es-419", "es-419"],
  ["\n", null],
  ["sh: getprop: not found", null],
])("the locale %j", (text, tag) => expect(parseLocale(text)).toBe(tag));
