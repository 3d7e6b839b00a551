import type { Word } from "./parse.ts";

type Variables = ReadonlyMap<string, string>;

/** Expands a word into arguments. An unquoted variable splits at white space, and disappears when empty. */
export function expandToFields(word: Word, variables: Variables): string[] {
  const fields: string[] = [];
  let current: string | undefined;
  for (const part of word) {
    if (part.kind === "text" || part.quoted) {
      current = (current ?? "") + expandToText([part], variables);
      continue;
    }
    for (const [index, piece] of (variables.get(part.value) ?? "").split(/[ \t\n]+/).entries()) {
      if (index > 0 && current !== undefined) {
        fields.push(current);
        current = undefined;
      }
      if (piece !== "") current = (current ?? "") + piece;
    }
  }
  return current === undefined ? fields : [...fields, current];
}

/** Assignments and redirections do not split. */
export function expandToText(word: Word, variables: Variables): string {
  return word.map(({ kind, value }) => (kind === "text" ? value : (variables.get(value) ?? ""))).join("");
}
