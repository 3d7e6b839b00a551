import type { UseDatabase } from "./schema.ts";

export class LinkStore {
  readonly #use: UseDatabase;

  constructor(use: UseDatabase) {
    this.#use = use;
  }

  ids(): Promise<string[]> {
    return this.#use((database) => database.getAllKeys("links"));
  }
}
