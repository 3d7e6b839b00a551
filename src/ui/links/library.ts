import { computed, signal } from "@preact/signals";
import type { Result, TaplineError } from "../../core/messages/errors.ts";
import { chooserPackage, type LinkEntry } from "../../core/records/link.ts";
import type { CommandValue } from "../../engine/api.ts";
import { appMemory } from "../app-memory/state.ts";
import { call } from "../engine.ts";
import { t } from "../i18n/text.ts";

export interface ListedApp {
  package: string;
  label: string;
  /** Other names that a search finds it by. */
  aliases: readonly string[];
  isOnPhone: boolean;
  links: LinkEntry[];
}

/** The link catalogue, with one phone's apps. Null results are still loading. */
export class Library {
  readonly deviceId: string | undefined;
  readonly catalog = signal<Result<CommandValue<"link_book">> | null>(null);
  readonly phoneApps = signal<Result<CommandValue<"apps">> | null>(null);
  /** Why the last change failed. */
  readonly error = signal<TaplineError | null>(null);

  /** Those on the phone first, each group by label. */
  readonly apps = computed<ListedApp[]>(() => {
    const { entries, apps: curated } = this.catalog.value?.ok
      ? this.catalog.value.value
      : { entries: [], apps: [] };
    const installed = this.phoneApps.value?.ok ? this.phoneApps.value.value : [];
    const { routes = [], notes = [] } = appMemory.value?.ok ? appMemory.value.value : {};
    const packages = new Set([...installed, ...entries, ...routes, ...notes].map((each) => each.package));
    return Array.from(packages, (name) => {
      const onPhone = installed.find((app) => app.package === name);
      const aliases: readonly string[] = curated.find((app) => app.package === name)?.labels ?? [];
      const fallback = aliases[0] ?? (name === chooserPackage ? t("apps.chooser") : name);
      return {
        package: name,
        // Where the phone cannot give labels, it gives packages.
        label: onPhone && onPhone.label !== name ? onPhone.label : fallback,
        aliases,
        isOnPhone: onPhone !== undefined,
        links: entries.filter((link) => link.package === name),
      };
    }).sort((a, b) => +b.isOnPhone - +a.isOnPhone || a.label.localeCompare(b.label));
  });

  constructor(deviceId: string | undefined) {
    this.deviceId = deviceId;
  }

  async loadCatalog(): Promise<void> {
    this.catalog.value = await call("link_book", {});
  }

  async loadApps(): Promise<void> {
    if (this.deviceId === undefined) return;
    this.phoneApps.value = null;
    this.phoneApps.value = await call("apps", { deviceId: this.deviceId });
  }

  async change(request: Promise<Result<unknown>>): Promise<void> {
    const result = await request;
    this.error.value = result.ok ? null : result.error;
    await this.loadCatalog();
  }
}

/** A learned link's id is generated, so it is no use as a name. */
export function nameOf({ id, origin, template = id }: LinkEntry): string {
  return origin === "learned" ? template : id;
}
