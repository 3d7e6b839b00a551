import type { TextField } from "../views/text-field.ts";

const corrections = new Map([
  ["teh", "the"],
  ["adn", "and"],
  ["recieve", "receive"],
]);
const words = ["hello", "help", "thanks", "the", "there", "tomorrow"];

/** Gives the letters before the cursor. A keyboard works on words only in a field for ordinary text. */
function wordAtCursor({ type, text, cursor }: TextField): string {
  return type === "text" ? (/[a-z]*$/i.exec(text.slice(Math.max(0, cursor - 30), cursor))?.[0] ?? "") : "";
}

export function replaceWord(field: TextField, word: string): void {
  field.moveTo(field.cursor - wordAtCursor(field).length, true);
  field.insert(word);
}

/** A misspelt word is corrected when it ends, also when it came as key presses. */
export function autocorrect(field: TextField, next: string): void {
  const correction = /^[ .,!?]$/.test(next) && corrections.get(wordAtCursor(field));
  if (correction) replaceWord(field, correction);
}

/** An empty field is offered the last clip that had text, even if the clipboard has been emptied since. */
export function suggestionsFor(field: TextField, lastClip: string): string[] {
  if (field.text === "") return lastClip === "" ? [] : [lastClip.slice(0, 40)];
  const begun = wordAtCursor(field);
  return begun === "" ? [] : words.filter((word) => word !== begun && word.startsWith(begun));
}

/** Any glide from a letter makes a word. */
export function glidedWord(firstLetter: string): string {
  return words.find((word) => word.startsWith(firstLetter)) ?? `${firstLetter}at`;
}
