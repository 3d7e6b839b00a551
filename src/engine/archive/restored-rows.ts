import { createError } from "../../core/messages/errors.ts";
import { messageOf } from "../../core/messages/template.ts";
import { isFinished, rowsLeft, type BatchRecord, type BatchRow } from "../../core/records/batch.ts";

/** A row that had not succeeded when the backup was made may have run since, so running it could repeat an effect. */
export function restoredRow(row: BatchRow): BatchRow {
  if (row.state === "completed") return row;
  if (isFinished(row.state)) return { ...row, doubtful: true };
  const stale = createError("batch.restoredRow").toJSON();
  return {
    ...row,
    state: "unknown",
    doubtful: true,
    summary: stale.message,
    summaryNote: messageOf(stale),
    errorCode: stale.code,
  };
}

/** The batch as it stands once each of its rows has been through `restoredRow`. */
export function withRestoredCounts(batch: BatchRecord): BatchRecord {
  const { counts, total } = batch;
  const unknown = counts.unknown + rowsLeft(counts);
  const doubtful = total - counts.completed;
  return { ...batch, counts: { ...counts, pending: 0, running: 0, cancelled: 0, unknown, doubtful } };
}
