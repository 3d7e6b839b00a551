import {
  maxLearnedLinks,
  recounted,
  timesOpened,
  type LearnedLink,
  type LinkResults,
  type LinkShape,
  type OwnLink,
} from "../core/records/link.ts";
import type { UseDatabase } from "./schema.ts";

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
    return this.#use(async (database) => {
      const transaction = database.transaction(["links", "learnedLinks"], "readwrite");
      const links = transaction.objectStore("links");
      const save = async (): Promise<boolean> => {
        if (link.id !== previousId && (await links.count(link.id)) > 0) return false;
        if (previousId !== undefined) {
          await links.delete(previousId);
          await transaction.objectStore("learnedLinks").delete(previousId);
        }
        await links.put(link);
        return true;
      };
      return (await Promise.all([save(), transaction.done]))[0];
    });
  }

  async deleteOwn(id: string): Promise<void> {
    await this.#use((database) => {
      const transaction = database.transaction(["links", "learnedLinks"], "readwrite");
      return Promise.all([
        transaction.objectStore("links").delete(id),
        transaction.objectStore("learnedLinks").delete(id),
        transaction.done,
      ]);
    });
  }

  /** In one transaction, since other tabs count too. */
  async count(shape: LinkShape, change: Partial<LinkResults>): Promise<void> {
    await this.#use((database) => {
      const { store, done } = database.transaction("learnedLinks", "readwrite");
      const write = async (): Promise<void> => {
        const before = await store.get(shape.id);
        const after = recounted(shape, before, change);
        if (after && !before && (await store.count()) >= maxLearnedLinks) {
          const [leastUseful] = (await store.getAll()).sort(byUsefulness);
          if (leastUseful) await store.delete(leastUseful.id);
        }
        await (after ? store.put(after) : store.delete(shape.id));
      };
      return Promise.all([write(), done]);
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
