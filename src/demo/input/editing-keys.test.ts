import { expect, test, vi } from "vitest";
import { TextField } from "../views/text-field.ts";
import { Clipboard } from "../system/clipboard.ts";
import { editWithKey } from "./editing-keys.ts";
import { metaCtrl, metaShift, parseKeyCode } from "./keys.ts";

/** Presses keys such as "ctrl+A DEL", and returns the text with a bar at the cursor. */
function press(field: TextField, keys: string, clipboard = new Clipboard()) {
  for (const key of keys.split(" ")) {
    const meta = (key.includes("ctrl+") ? metaCtrl : 0) | (key.includes("shift+") ? metaShift : 0);
    editWithKey(field, parseKeyCode(key.split("+").at(-1)!), meta, clipboard);
  }
  return `${field.text.slice(0, field.cursor)}|${field.text.slice(field.cursor)}`;
}

test.for([
  ["", "shift+H I SPACE PERIOD", "Hi .|"],
  ["abc", "DPAD_LEFT DEL", "a|c"],
  ["abc", "MOVE_HOME DEL FORWARD_DEL", "|bc"],
  ["abc", "FORWARD_DEL", "abc|"],
  ["abc", "ctrl+A DEL", "|"],
  ["abc", "ctrl+A X", "x|"],
  ["abc", "ctrl+A DPAD_LEFT", "|abc"],
  ["abc", "shift+DPAD_LEFT shift+DPAD_LEFT ctrl+X MOVE_HOME PASTE", "bc|a"],
  ["abc", "ctrl+A PASTE", "abc|"],
  ["a👨‍👩‍👧", "DEL", "a|"],
  ["one\ntwo", "ctrl+MOVE_HOME MOVE_END", "one|\ntwo"],
  ["one two", "ctrl+DEL", "one |"],
  ["one two", "MOVE_HOME ctrl+shift+DPAD_RIGHT X", "x| two"],
  ["one", "ENTER", "one\n|"],
] as const)("%j, then %s", ([text, keys, expected]) => {
  expect(press(new TextField({ hint: "", text, multiline: true }), keys)).toBe(expected);
});

test("a single-line field takes Enter as its action and pastes line feeds as spaces", () => {
  const onEnter = vi.fn();
  const clipboard = new Clipboard();
  clipboard.set("你好\n😀");
  expect(press(new TextField({ hint: "", onEnter }), "ctrl+V ENTER", clipboard)).toBe("你好 😀|");
  expect(onEnter).toHaveBeenCalledOnce();
});
