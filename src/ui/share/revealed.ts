/** Spells out the characters that draw nothing, or reorder their neighbours: a model reads them all the same. */
export function revealed(text: string): string {
  // Emoji and several scripts need the joiners and the variation selector, but never three in a row.
  return text.replace(
    /(?![\t\n\r]|\u200c|\u200d|\ufe0f)[\p{Cc}\p{Default_Ignorable_Code_Point}]|(?<=(?:\u200c|\u200d|\ufe0f){2})(?:\u200c|\u200d|\ufe0f)/gu,
    (char) => `‹U+${(char.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}›`,
  );
}
