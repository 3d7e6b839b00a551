import { isFinished, type BatchRow } from "../../core/records/batch.ts";
import { createError, toCodedError, type TaplineError } from "../../core/messages/errors.ts";
import { endedRow, freshRow, haltOf, type RowSession } from "./row-ending.ts";

export interface RowRunner {
  /**
   * Runs the row in a session of its own. It sends no input before `onOpen` has resolved, and throws if it cannot
   * start.
   */
  run(row: BatchRow, onOpen: (sessionId: string) => Promise<void>): Promise<RowSession>;
  save(row: BatchRow): Promise<void>;
  stopped: AbortSignal;
  /** After this many rows in a row end with the same error, the cause is taken to be the flow, the app or the phone. */
  maxSameFaults: number;
}

/** Runs the unfinished rows in order. Gives the reason if it stopped before the end. */
export async function runRows(rows: readonly BatchRow[], runner: RowRunner): Promise<TaplineError | null> {
  let streak: TaplineError[] = [];
  for (const row of rows.filter(({ state }) => !isFinished(state))) {
    if (runner.stopped.aborted) return createError("batch.stopped").toJSON();
    const last = streak.at(-1);
    if (last && streak.length >= runner.maxSameFaults)
      return createError("batch.sameFault", { count: streak.length, last }).toJSON();
    try {
      const session = await runner.run(row, (sessionId) =>
        runner.save({ ...freshRow(row), state: "running", sessionId }),
      );
      await runner.save(endedRow(row, session));
      const halt = haltOf(session);
      if (halt) return halt;
      const { error, steps } = session;
      // With nobody there to answer, each row would only wait out its time.
      if (error && steps.some((step) => step.error?.messageKey === "approval.unanswered"))
        return createError("batch.unattended", { index: row.index }).toJSON();
      streak = error ? [...streak.filter(({ messageKey }) => messageKey === error.messageKey), error] : [];
    } catch (error) {
      return toCodedError(error).toJSON();
    }
  }
  return null;
}
