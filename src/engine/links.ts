import type { LinkBook } from "../links/book.ts";
import type { Store } from "../store/store.ts";

export class Links implements LinkBook {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  ids(): Promise<string[]> {
    return this.#store.links.ids();
  }
}
