import { computed, effect } from "@preact/signals";
import { sharedDraft } from "../state/draft.ts";

export const themes = ["system", "light", "dark"] as const;
export type Theme = (typeof themes)[number];

// The theme is not kept in the database, because the first paint cannot wait for the engine.
const stored = sharedDraft("theme", "system");

export const theme = computed(() => themes.find((name) => name === stored.value) ?? "system");

export function chooseTheme(next: Theme): void {
  stored.value = next;
}

/** public/early-theme.js has set the theme for the first paint. This follows its changes. */
export function followTheme(): void {
  // There is one tag for each colour scheme. The tags colour the title bar of the installed app.
  const metas = [...document.querySelectorAll<HTMLMetaElement>("meta[name=theme-color]")];
  const colours = metas.map(({ content, media }) => ({ content, media }));
  effect(() => {
    document.documentElement.dataset.theme = theme.value;
    const forced = colours.find(({ media }) => media.includes(theme.value));
    metas.forEach((meta, index) => (meta.content = (forced ?? colours[index] ?? meta).content));
  });
}
