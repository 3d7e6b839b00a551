import type { PersonInput } from "../../core/device.ts";
import type { KeyName, Modifier } from "../../core/keys.ts";

export type KeyPress = Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey">;

/** Tab is left out: it is how a keyboard user leaves the screen. */
const namedKeys: Partial<Record<string, KeyName>> = {
  Escape: "back",
  Enter: "enter",
  Backspace: "delete",
  Delete: "forward_delete",
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  Home: "move_home",
  End: "move_end",
  PageUp: "page_up",
  PageDown: "page_down",
};

/** Shift is often still down from a capital letter when these are pressed. */
const unshiftedKeys: KeyName[] = ["back", "delete", "forward_delete"];

/** On a Mac, Cmd with an arrow goes to an end of the line or of the text. */
const commandArrows: Partial<Record<KeyName, [KeyName, ...Modifier[]]>> = {
  left: ["move_home"],
  right: ["move_end"],
  up: ["move_home", "ctrl"],
  down: ["move_end", "ctrl"],
};

const shortcuts: Partial<Record<string, PersonInput>> = {
  a: { type: "selectAll" },
  c: { type: "copy", cuts: false },
  x: { type: "copy", cuts: true },
};

/** What a key does on the phone. Null leaves it to the browser, which types it, pastes, or runs a shortcut of its own. */
export function inputForKey(press: KeyPress, isMac: boolean): PersonInput | null {
  const key = namedKeys[press.key];
  if (key) return namedKeyInput(key, press, isMac);
  // Windows reports AltGr, which types characters, as Ctrl with Alt.
  if (!(press.ctrlKey || press.metaKey) || press.altKey || press.shiftKey) return null;
  // In a layout with another script, a shortcut goes by the key's place.
  const letter = /^[ -~]$/.test(press.key) ? press.key : press.code.replace(/^Key/, "");
  return shortcuts[letter.toLowerCase()] ?? null;
}

function namedKeyInput(key: KeyName, press: KeyPress, isMac: boolean): PersonInput | null {
  if (press.altKey && !isMac) return null;
  const meant = press.metaKey ? isMac && commandArrows[key] : ([key] as const);
  if (!meant) return null;
  const [sent, ...implied] = meant;
  const modifiers = new Set<Modifier>(implied);
  // A Mac moves by words with Option, and Android with Ctrl.
  if (press.ctrlKey || press.altKey) modifiers.add("ctrl");
  if (press.shiftKey && !unshiftedKeys.includes(key)) modifiers.add("shift");
  return { type: "key", key: sent, modifiers: [...modifiers] };
}
