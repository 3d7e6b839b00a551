import type { Link } from "../core/records/link.ts";
import { chineseApps } from "./curated/chinese-apps.ts";
import type { CuratedApp, Source } from "./curated/curated-app.ts";
import { settingsApp } from "./curated/settings.ts";
import { westernApps } from "./curated/western-apps.ts";

export interface CuratedLink extends Link {
  source: Source;
  /** What a task says when it means this page, even without naming the app. */
  keywords: string[];
}

export const curatedApps: readonly CuratedApp[] = [settingsApp, ...westernApps, ...chineseApps];

export const registry: readonly CuratedLink[] = curatedApps.flatMap((app) =>
  Object.entries(app.pages).map(([page, { keywords, ...target }]) => ({
    id: `${app.name}.${page}`,
    package: app.package,
    keywords: keywords?.split(", ") ?? [],
    ...target,
  })),
);
