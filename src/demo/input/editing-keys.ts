import type { TextField } from "../views/text-field.ts";
import type { Clipboard } from "../system/clipboard.ts";
import { characterOf, keyCodes, metaCtrl, metaShift } from "./keys.ts";

const ctrlShortcuts: Record<string, number> = { x: keyCodes.CUT, c: keyCodes.COPY, v: keyCodes.PASTE };

/** Does to a field what a key press does to an EditText. */
export function editWithKey(
  field: TextField,
  keyCode: number,
  metaState: number,
  clipboard: Clipboard,
): void {
  const shift = (metaState & metaShift) !== 0;
  const ctrl = (metaState & metaCtrl) !== 0;
  const character = characterOf(keyCode, shift);
  if (character !== undefined) {
    const shortcut = ctrlShortcuts[character];
    if (!ctrl) field.insert(character);
    else if (character === "a") field.selectAll();
    else if (shortcut) editWithKey(field, shortcut, 0, clipboard);
    return;
  }
  switch (keyCode) {
    case keyCodes.DEL:
      field.erase(-1, ctrl);
      return;
    case keyCodes.FORWARD_DEL:
      field.erase(1, ctrl);
      return;
    case keyCodes.DPAD_LEFT:
      if (ctrl) field.stepWord(-1, shift);
      else field.step(-1, shift);
      return;
    case keyCodes.DPAD_RIGHT:
      if (ctrl) field.stepWord(1, shift);
      else field.step(1, shift);
      return;
    case keyCodes.MOVE_HOME:
      if (ctrl) field.moveTo(0, shift);
      else field.moveToLineEdge(-1, shift);
      return;
    case keyCodes.MOVE_END:
      if (ctrl) field.moveTo(field.text.length, shift);
      else field.moveToLineEdge(1, shift);
      return;
    case keyCodes.ENTER:
      field.enter();
      return;
    case keyCodes.PASTE:
      if (clipboard.text) field.insert(clipboard.text);
      return;
    case keyCodes.COPY:
    case keyCodes.CUT:
      if (field.password) return;
      if (field.selectedText !== "") clipboard.set(field.selectedText);
      if (keyCode === keyCodes.CUT) field.insert("");
      return;
  }
}
