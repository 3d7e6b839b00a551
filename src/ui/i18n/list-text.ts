import { locale } from "./language.ts";

/** With no “and” before the last. Some English locales would add one, so only the language counts. */
export function listText(items: readonly (string | number)[]): string {
  return new Intl.ListFormat(locale.value.slice(0, 2), { style: "narrow" }).format(items.map(String));
}
