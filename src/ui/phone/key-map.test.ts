import { expect, test } from "vitest";
import { inputForKey } from "./key-map.ts";

function press(keys: string, isMac: boolean, code = "") {
  const [ctrlKey, metaKey, altKey, shiftKey] = ["Ctrl+", "Cmd+", "Alt+", "Shift+"].map((name) =>
    keys.includes(name),
  );
  const held = { ctrlKey: ctrlKey!, metaKey: metaKey!, altKey: altKey!, shiftKey: shiftKey! };
  return inputForKey({ ...held, key: keys.split("+").at(-1)!, code }, isMac);
}

const key = (name: string, ...modifiers: string[]) => ({ type: "key", key: name, modifiers });

test.for([
  ["Ctrl+a", false, { type: "selectAll" }],
  ["Ctrl+A", false, { type: "selectAll" }],
  ["Cmd+c", true, { type: "copy", cuts: false }],
  ["Ctrl+x", false, { type: "copy", cuts: true }],
  ["Shift+Backspace", false, key("delete")],
  ["Ctrl+Shift+ArrowLeft", false, key("left", "ctrl", "shift")],
  ["Alt+Backspace", true, key("delete", "ctrl")],
  ["Cmd+Shift+ArrowLeft", true, key("move_home", "shift")],
  ["Cmd+ArrowDown", true, key("move_end", "ctrl")],
] as const)("%s goes to the phone (Mac: %s)", ([keys, isMac, input]) => {
  expect(press(keys, isMac)).toEqual(input);
});

test.for(["Tab", "Shift+Tab", "Ctrl+v", "Ctrl+r", "Ctrl+Shift+C", "Alt+ArrowLeft", "Dead", "a"])(
  "%s is left to the browser",
  (keys) => expect(press(keys, false)).toBeNull(),
);

test("a shortcut goes by its letter, in Russian by its place, and AltGr makes none", () => {
  expect(press("Ctrl+a", false, "KeyQ")).toEqual({ type: "selectAll" });
  expect(press("Ctrl+q", false, "KeyA")).toBeNull();
  expect(press("Ctrl+ф", false, "KeyA")).toEqual({ type: "selectAll" });
  expect(press("Ctrl+Alt+ą", false, "KeyA")).toBeNull();
});
