import { Notifier } from "../io/waiting.ts";
import {
  type ActivityEntry,
  type App,
  defaultCategory,
  fullClassName,
  type Intent,
  launcherCategory,
} from "./app.ts";
import { parseUri } from "./uri.ts";

export interface Match {
  app: App;
  entry: ActivityEntry;
}

export class PackageManager {
  readonly changed = new Notifier();
  readonly #apps: App[] = [];

  get apps(): readonly App[] {
    return this.#apps.filter((app) => app.present?.() ?? true);
  }

  install(...apps: App[]): void {
    this.#apps.push(...apps);
    this.changed.notify();
  }

  has(app: App): boolean {
    return this.#apps.includes(app);
  }

  /** Replaces the app that has the same package name. */
  replace(app: App): void {
    this.#apps[this.#apps.findIndex((other) => other.package === app.package)] = app;
    this.changed.notify();
  }

  /** Gives the first launcher activity of each app that has one. */
  launchable(): Match[] {
    const matches = this.query({ categories: [launcherCategory], extras: {} });
    return matches.filter(({ app }, index) => matches[index - 1]?.app !== app);
  }

  /** An activity comes once, however many of its filters match. */
  query(intent: Intent): Match[] {
    const all = this.apps
      .flatMap((app) => app.activities.map((entry) => ({ app, entry })))
      .filter(({ entry }) => entry.enabled?.() ?? true)
      .filter((match) => (intent.component ? isComponent(match, intent.component) : accepts(match, intent)));
    const preferred = all.filter(({ entry }) => !entry.isFallback);
    const matches = preferred.length > 0 ? preferred : all;
    return matches.filter(
      (match) =>
        match === matches.find(({ app, entry }) => app === match.app && entry.name === match.entry.name),
    );
  }
}

function isComponent({ app, entry }: Match, component: string): boolean {
  const [packageName = "", name = ""] = component.split("/");
  return (
    packageName === app.package && fullClassName(packageName, name) === fullClassName(packageName, entry.name)
  );
}

function accepts({ app, entry }: Match, intent: Intent): boolean {
  const { actions, categories = [], schemes = [], hosts, paths } = entry;
  const { scheme, host, path } = parseUri(intent.data);
  return (
    (hosts === undefined || hosts.includes(host)) &&
    (paths?.some(({ type, text }) => (type === "PREFIX" ? path.startsWith(text) : path === text)) ?? true) &&
    (intent.package === undefined || intent.package === app.package) &&
    (intent.action === undefined || actions.includes(intent.action)) &&
    intent.categories.every((category) => category === defaultCategory || categories.includes(category)) &&
    (intent.data === undefined ? schemes.length === 0 : schemes.includes(scheme))
  );
}
