import {
  maxLearnedLinks,
  recounted,
  timesOpened,
  type LearnedLink,
  type LinkResults,
  type LinkShape,
  type OwnLink,
} from "../core/records/link.ts";
import { transact, type UseDatabase } from "./schema.ts";

export class LinkStore {
  readonly #use: UseDatabase;

  constructor(use: UseDatabase) {
    this.#use = use;
  }

  own(): Promise<OwnLink[]> {
    return this.#use((database) => database.getAll("links"));
  }

  learned(): Promise<LearnedLink[]> {
    return this.#use((database) => database.getAll("learnedLinks"));
  }

  /** Gives false, and changes nothing, when another link has its id. The results of the link that it replaces are deleted. */
  saveOwn(link: OwnLink, previousId: string | undefined): Promise<boolean> {
    return transact(this.#use, ["links", "learnedLinks"], async ({ links, learnedLinks }) => {
      if (link.id !== previousId && (await links.count(link.id)) > 0) return false;
      if (previousId !== undefined) {
        await links.delete(previousId);
        await learnedLinks.delete(previousId);
      }
      await links.put(link);
      return true;
    });
  }

  async deleteOwn(id: string): Promise<void> {
    await transact(this.#use, ["links", "learnedLinks"], ({ links, learnedLinks }) =>
      Promise.all([links.delete(id), learnedLinks.delete(id)]),
    );
  }

  /** In one transaction, since other tabs count too. */
  async count(shape: LinkShape, change: Partial<LinkResults>): Promise<void> {
    await transact(this.#use, ["learnedLinks"], async ({ learnedLinks: store }) => {
      const before = await store.get(shape.id);
      const after = recounted(shape, before, change);
      if (after && !before && (await store.count()) >= maxLearnedLinks) {
        const [leastUseful] = (await store.getAll()).sort(byUsefulness);
        if (leastUseful) await store.delete(leastUseful.id);
      }
      await (after ? store.put(after) : store.delete(shape.id));
    });
  }

  forget(id: string | undefined): Promise<void> {
    return this.#use((database) =>
      id === undefined ? database.clear("learnedLinks") : database.delete("learnedLinks", id),
    );
  }
}

/** A hijacked link is kept longest, because it would be offered again once it was forgotten. */
function byUsefulness(a: LearnedLink, b: LearnedLink): number {
  return Math.sign(a.hijacked) - Math.sign(b.hijacked) || timesOpened(a) - timesOpened(b);
}
