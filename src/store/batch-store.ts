import { createError } from "../core/messages/errors.ts";
import { isFinished, type BatchRecord, type BatchRow } from "../core/records/batch.ts";
import type { UseDatabase } from "./schema.ts";

export class BatchStore {
  readonly #use: UseDatabase;

  constructor(use: UseDatabase) {
    this.#use = use;
  }

  all(): Promise<BatchRecord[]> {
    return this.#use((database) => database.getAll("batches"));
  }

  get(batchId: string): Promise<BatchRecord | undefined> {
    return this.#use((database) => database.get("batches", batchId));
  }

  /** By index, both ends included. */
  rows(batchId: string, first = 1, last = Infinity): Promise<BatchRow[]> {
    return this.#use((database) => database.getAll("batchRows", rangeOf(batchId, first, last)));
  }

  /** It is one transaction, so that a batch never lacks some of its rows. */
  async create(batch: BatchRecord, rows: readonly BatchRow[]): Promise<void> {
    await this.#use((database) => {
      const transaction = database.transaction(["batches", "batchRows"], "readwrite");
      const rowStore = transaction.objectStore("batchRows");
      return Promise.all([
        transaction.objectStore("batches").add(batch),
        ...rows.map((row) => rowStore.add(row)),
        transaction.done,
      ]);
    });
  }

  /** Replaces rows, and brings the batch's counts up to date in the same transaction. */
  async update(
    batchId: string,
    change: Partial<BatchRecord>,
    rows: readonly BatchRow[] = [],
  ): Promise<BatchRecord> {
    const updated = await this.#use(async (database) => {
      // The write is strict, because a row whose result is lost in a power cut would be run twice.
      const transaction = database.transaction(["batches", "batchRows"], "readwrite", {
        durability: "strict",
      });
      const batches = transaction.objectStore("batches");
      const rowStore = transaction.objectStore("batchRows");
      const write = async (): Promise<BatchRecord | undefined> => {
        const stored = await batches.get(batchId);
        if (!stored) return undefined;
        const batch = { ...stored, ...change };
        for (const old of await Promise.all(rows.map(({ index }) => rowStore.get([batchId, index]))))
          if (old) tally(batch, old, -1);
        for (const row of rows) tally(batch, row, 1);
        await Promise.all([batches.put(batch), ...rows.map((row) => rowStore.put(row))]);
        return batch;
      };
      return (await Promise.all([write(), transaction.done]))[0];
    });
    if (!updated) throw createError("batch.unknown", { batchId });
    return updated;
  }

  async delete(batchId: string): Promise<void> {
    await this.#use((database) => {
      const transaction = database.transaction(["batches", "batchRows"], "readwrite");
      return Promise.all([
        transaction.objectStore("batches").delete(batchId),
        transaction.objectStore("batchRows").delete(rangeOf(batchId, 1, Infinity)),
        transaction.done,
      ]);
    });
  }
}

function rangeOf(batchId: string, first: number, last: number): IDBKeyRange {
  return IDBKeyRange.bound([batchId, first], [batchId, last]);
}

function tally(batch: BatchRecord, { state, doubtful, durationMs }: BatchRow, sign: 1 | -1): void {
  batch.counts[state] += sign;
  if (doubtful) batch.counts.doubtful += sign;
  if (isFinished(state)) batch.spentMs += sign * (durationMs ?? 0);
}
