import { type ActivityEntry, type App, fullClassName, type Intent, launcherCategory } from "./app.ts";

export interface Match {
  app: App;
  entry: ActivityEntry;
}

const defaultCategory = "android.intent.category.DEFAULT";

export class PackageManager {
  readonly #apps: App[] = [];

  get apps(): readonly App[] {
    return this.#apps;
  }

  install(...apps: App[]): void {
    this.#apps.push(...apps);
  }

  /** The first launcher activity of each app that has one. */
  launchable(): Match[] {
    const matches = this.query({ categories: [launcherCategory], extras: {} });
    return matches.filter(({ app }, index) => matches[index - 1]?.app !== app);
  }

  query(intent: Intent): Match[] {
    return this.#apps
      .flatMap((app) => app.activities.map((entry) => ({ app, entry })))
      .filter(({ entry }) => entry.enabled?.() ?? true)
      .filter((match) => (intent.component ? isComponent(match, intent.component) : accepts(match, intent)));
  }
}

function isComponent({ app, entry }: Match, component: string): boolean {
  const [packageName = "", name = ""] = component.split("/");
  return (
    packageName === app.package && fullClassName(packageName, name) === fullClassName(packageName, entry.name)
  );
}

function accepts({ app, entry }: Match, intent: Intent): boolean {
  const { actions, categories = [], schemes = [], hosts } = entry;
  const scheme = intent.data?.split(":")[0];
  const host = /^[^:]+:\/\/([^/?#]*)/.exec(intent.data ?? "")?.[1] ?? "";
  return (
    (hosts === undefined || hosts.includes(host)) &&
    (intent.package === undefined || intent.package === app.package) &&
    (intent.action === undefined || actions.includes(intent.action)) &&
    intent.categories.every((category) => category === defaultCategory || categories.includes(category)) &&
    (scheme === undefined ? schemes.length === 0 : schemes.includes(scheme))
  );
}
