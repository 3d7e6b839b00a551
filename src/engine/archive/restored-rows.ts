import { createError } from "../../core/messages/errors.ts";
import { isFinished, rowsLeft, type BatchRecord, type BatchRow } from "../../core/records/batch.ts";
import { unknownRow } from "../../flows/batch/row-ending.ts";

/** A row that had not succeeded when the backup was made may have run since, so running it could repeat an effect. */
export function restoredRow(row: BatchRow): BatchRow {
  if (row.state === "completed") return row;
  if (isFinished(row.state)) return { ...row, doubtful: true };
  return unknownRow(row, createError("batch.restoredRow").toJSON());
}

/** The batch as it stands once each of its rows has been through `restoredRow`. */
export function withRestoredCounts(batch: BatchRecord): BatchRecord {
  const { counts, total } = batch;
  const unknown = counts.unknown + rowsLeft(counts);
  const doubtful = total - counts.completed;
  return { ...batch, counts: { ...counts, pending: 0, running: 0, cancelled: 0, unknown, doubtful } };
}
