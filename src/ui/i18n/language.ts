import { batch, signal } from "@preact/signals";
import { withStorage } from "../state/draft.ts";
import type { Translation } from "./translation.ts";

export const languageChoices = ["browser", "en", "zh"] as const;
export type LanguageChoice = (typeof languageChoices)[number];

const storageKey = "tapline.language";

export const languageChoice = signal<LanguageChoice>("browser");
/** Null while the page is in English. Whatever reads this is drawn again when the language changes. */
export const translation = signal<Translation | null>(null);
/** The tag for `Intl`. */
export const locale = signal("en");
/** The chosen language could not be fetched, so the page stayed in English. */
export const languageFailed = signal(false);

/** The first of the browser's languages that Tapline speaks. */
export function preferredLanguage(tags: readonly string[]): "en" | "zh" {
  return tags.find((tag) => /^(en|zh)\b/i.test(tag))?.match(/^zh/i) ? "zh" : "en";
}

/** Resolves once the page can be drawn in the right language. */
export function followLanguage(): Promise<void> {
  const follow = (): Promise<void> => show(storedChoice());
  addEventListener("languagechange", () => void show(languageChoice.value));
  addEventListener("storage", ({ key }) => {
    if (key === storageKey) void follow();
  });
  return follow();
}

export function chooseLanguage(choice: LanguageChoice): Promise<void> {
  // With storage blocked or full, the choice lasts until the page is closed.
  withStorage((storage) => storage.setItem(storageKey, choice));
  return show(choice);
}

// The choice is not kept in the database, because the first render cannot wait for the engine.
function storedChoice(): LanguageChoice {
  const stored = withStorage((storage) => storage.getItem(storageKey));
  return languageChoices.find((choice) => choice === stored) ?? "browser";
}

async function show(choice: LanguageChoice): Promise<void> {
  languageChoice.value = choice;
  const { languages } = navigator;
  const wantsChinese = (choice === "browser" ? preferredLanguage(languages) : choice) === "zh";
  const loaded = wantsChinese ? await import("./chinese.ts").catch(() => null) : null;
  if (languageChoice.value !== choice) return;
  document.documentElement.lang = loaded ? "zh-CN" : "en";
  batch(() => {
    translation.value = loaded?.chinese ?? null;
    languageFailed.value = wantsChinese && !loaded;
    // British and American readers share the text, but not the order of a date.
    locale.value = loaded ? "zh-CN" : (languages.find((tag) => /^en(-[A-Z]{2})?$/.test(tag)) ?? "en");
  });
}
