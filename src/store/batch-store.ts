import type { BatchRecord } from "../core/batch.ts";
import type { UseDatabase } from "./schema.ts";

export class BatchStore {
  readonly #use: UseDatabase;

  constructor(use: UseDatabase) {
    this.#use = use;
  }

  all(): Promise<BatchRecord[]> {
    return this.#use((database) => database.getAll("batches"));
  }
}
