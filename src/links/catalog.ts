import type { LinkFilter } from "../android/link-filters.ts";
import { checksum } from "../core/checksum.ts";
import {
  noResults,
  type LinkResult,
  type LinkResults,
  type LearnedLink,
  type Link,
  type LinkEntry,
  type LinkShape,
  type OwnLink,
} from "../core/records/link.ts";
import { registry } from "./registry.ts";
import { structureOf } from "./structure.ts";
import { placeholdersOf } from "./template.ts";

export interface LinkStorage {
  own(): Promise<OwnLink[]>;
  learned(): Promise<LearnedLink[]>;
  /** Adds to a shape's counts. */
  count(shape: LinkShape, change: Partial<LinkResults>): Promise<void>;
  /** One shape, or all. */
  forget(id: string | undefined): Promise<void>;
}

/** Reports the result of a link that was first counted as `unknown`. */
export type ReportResult = (result: LinkResult) => Promise<void>;

interface Opening {
  shape: LinkShape;
  result: LinkResult;
}

export const learnedPrefix = "learned.";

const rememberedOpenings = 200;

/** The curated, user-defined and learned link templates. */
export class LinkCatalog {
  readonly #storage: LinkStorage;
  /** The evidence that a word recurs. It is never stored: even a salted hash of a phone number is soon guessed. */
  #recent: (Opening & { url: string })[] = [];

  constructor(storage: LinkStorage) {
    this.#storage = storage;
  }

  async entries(): Promise<LinkEntry[]> {
    return entriesOf(...(await Promise.all([this.#storage.own(), this.#storage.learned()])));
  }

  /** For a step, which goes on with the curated links when storage fails. */
  availableEntries(): Promise<LinkEntry[]> {
    return this.entries().catch(() => entriesOf([], []));
  }

  /** Counts an opening of a link in the catalog. */
  countEntry({ id, package: app, template, origin }: LinkEntry): Promise<ReportResult> {
    const shape = { id, package: app, template: origin === "own" ? null : (template ?? null) };
    return this.#count({ shape, result: "unknown" });
  }

  /** Counts an opening of any other link, under its structure. */
  async learn(url: string, app: string, filters: readonly LinkFilter[]): Promise<ReportResult> {
    const learned = (await this.#storage.learned()).filter((link) => link.package === app);
    const templates = [...registry, ...learned].flatMap(({ template }) => template ?? []);
    const earlier = this.#recent.filter(({ shape }) => shape.package === app);
    const template = structureOf(url, { filters, templates, earlierUrls: earlier.map((each) => each.url) });
    const shape = { id: learnedId(app, template), package: app, template };

    // Links that were counted before their words were known to recur move to the template that names them.
    const nowKnown = { filters, templates: [...templates, template], earlierUrls: [] };
    for (const opening of earlier) {
      if (opening.shape.id === shape.id || structureOf(opening.url, nowKnown) !== template) continue;
      const vaguer = opening.shape;
      opening.shape = shape;
      await this.#storage.count(vaguer, { [opening.result]: -1 });
      await this.#storage.count(shape, { [opening.result]: 1 });
    }
    const opening: Opening & { url: string } = { url, shape, result: "unknown" };
    this.#recent = [...this.#recent, opening].slice(-rememberedOpenings);
    return this.#count(opening);
  }

  /**
   * Forgets one learned template, or the results of a curated or user-defined one. Without an id, forgets
   * them all.
   */
  async forget(id?: string): Promise<void> {
    await this.#storage.forget(id);
    this.#recent = this.#recent.filter(({ shape }) => id !== undefined && shape.id !== id);
  }

  /** Counted at once, so that a link after which the app crashed or the phone left is counted too. */
  async #count(opening: Opening): Promise<ReportResult> {
    await this.#storage.count(opening.shape, { unknown: 1 });
    return async (result) => {
      if (result === "unknown") return;
      opening.result = result;
      await this.#storage.count(opening.shape, { unknown: -1, [result]: 1 });
    };
  }
}

export function takesAnyHost(template: string): boolean {
  return /^[^:]+:\/\/\{\w+\}(?:[/?#:]|$)/.test(template);
}

function entriesOf(own: readonly OwnLink[], learned: readonly LearnedLink[]): LinkEntry[] {
  const counts = new Map(learned.map((link) => [link.id, link]));
  const entry = (link: Link, origin: LinkEntry["origin"], unverified = false): LinkEntry => {
    const { id, template, action } = link;
    const { verified, hijacked, unknown } = counts.get(id) ?? noResults;
    return {
      id,
      package: link.package,
      origin,
      unverified,
      params: placeholdersOf(template),
      ...(template !== undefined && { template }),
      ...(action !== undefined && { action }),
      verified,
      hijacked,
      unknown,
    };
  };
  return [
    ...own.map((link) => entry(link, "own")),
    ...registry.map((link) => entry(link, "curated", link.source === "unverified")),
    ...learned.flatMap(({ template, ...link }) =>
      template !== null && link.id.startsWith(learnedPrefix) ? entry({ ...link, template }, "learned") : [],
    ),
  ];
}

/** Short, since a model has to copy it. It is made of what is stored beside it anyway. */
function learnedId(app: string, template: string): string {
  return learnedPrefix + checksum(`${app} ${template}`).toString(36);
}
