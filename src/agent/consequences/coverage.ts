import type { Control } from "./control.ts";

const covered = new Set(["en", "zh", "es", "fr", "de", "pt", "ru", "ja", "ko"]);
const otherScript =
  /(?:(?![\p{scx=Latin}\p{scx=Cyrillic}\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}\p{sc=Common}])\p{L}\p{M}*){2}/u;

/** Whether the lists would have recognised its words, had they named a consequence. */
export function isUnderstood({ words }: Control, locale: string | null): boolean {
  const text = words.join(" ");
  if (!/\p{L}/u.test(text)) return true;
  const [language = ""] = locale?.toLowerCase().split(/[-_]/) ?? [];
  return (language === "" || covered.has(language)) && !otherScript.test(text);
}
