import { fault } from "../core/errors.ts";
import type { OwnLink } from "../core/link.ts";
import { LinkBook } from "../links/book.ts";
import { readOwnLink } from "../links/own-link.ts";
import type { Store } from "../store/store.ts";

/** The link book in the database, with what only the person may change. */
export class Links extends LinkBook {
  readonly #store: Store;

  constructor(store: Store) {
    super(store.links);
    this.#store = store;
  }

  async saveOwn(typed: Record<keyof OwnLink, string>, previousId: string | undefined): Promise<void> {
    const link = readOwnLink(typed);
    if (!(await this.#store.links.saveOwn(link, previousId))) throw fault("ownLink.idTaken", { id: link.id });
  }

  deleteOwn(id: string): Promise<void> {
    return this.#store.links.deleteOwn(id);
  }
}
