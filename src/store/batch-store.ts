import { createError } from "../core/messages/errors.ts";
import { isFinished, type BatchRecord, type BatchRow } from "../core/records/batch.ts";
import { transact, keysOf, type UseDatabase } from "./schema.ts";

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
    return this.#use((database) => database.getAll("batchRows", keysOf(batchId, first, last)));
  }

  /** It is one transaction, so that a batch never lacks some of its rows. */
  async create(batch: BatchRecord, rows: readonly BatchRow[]): Promise<void> {
    await transact(this.#use, ["batches", "batchRows"], ({ batches, batchRows }) =>
      Promise.all([batches.add(batch), ...rows.map((row) => batchRows.add(row))]),
    );
  }

  /** Replaces rows, and brings the batch's counts up to date in the same transaction. */
  async update(
    batchId: string,
    change: Partial<BatchRecord>,
    rows: readonly BatchRow[] = [],
  ): Promise<BatchRecord> {
    const updated = await transact(
      this.#use,
      ["batches", "batchRows"],
      async ({ batches, batchRows }) => {
        const stored = await batches.get(batchId);
        if (!stored) return undefined;
        const batch = { ...stored, ...change };
        for (const old of await Promise.all(rows.map(({ index }) => batchRows.get([batchId, index]))))
          if (old) tally(batch, old, -1);
        for (const row of rows) tally(batch, row, 1);
        await Promise.all([batches.put(batch), ...rows.map((row) => batchRows.put(row))]);
        return batch;
      },
      // A row whose result is lost in a power cut would be run twice.
      { durability: "strict" },
    );
    if (!updated) throw createError("batch.unknown", { batchId });
    return updated;
  }

  async delete(batchId: string): Promise<void> {
    await transact(this.#use, ["batches", "batchRows"], ({ batches, batchRows }) =>
      Promise.all([batches.delete(batchId), batchRows.delete(keysOf(batchId))]),
    );
  }
}

function tally(batch: BatchRecord, { state, doubtful, durationMs }: BatchRow, sign: 1 | -1): void {
  batch.counts[state] += sign;
  if (doubtful) batch.counts.doubtful += sign;
  if (isFinished(state)) batch.spentMs += sign * (durationMs ?? 0);
}
