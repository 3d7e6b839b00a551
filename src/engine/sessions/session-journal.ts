import type { Journal } from "../../agent/session/journal.ts";
import type { Session } from "../../agent/session/session.ts";
import { abortable } from "../../core/async/abort.ts";
import { createError, toCodedError } from "../../core/messages/errors.ts";
import type { SessionRecord, StepRecord } from "../../core/records/records.ts";
import type { Store } from "../../store/store.ts";

export interface JournalDeps {
  store: Pick<Store, "saveSession" | "saveStep" | "redact">;
  /** The session, once it is a run that is under way. A script is told of a full disk instead, and decides. */
  running: () => Session | undefined;
  onSession: (record: SessionRecord) => void;
  onStep: (step: StepRecord) => void;
  onEnd: () => Promise<void>;
}

/** Writes a session to the store. On a full disk a run pauses, and the write is made again when it is resumed. */
export function sessionJournal({ store, running, onSession, onStep, onEnd }: JournalDeps): Journal {
  async function writeWhenThereIsRoom(write: () => Promise<void>): Promise<void> {
    for (;;) {
      try {
        await write();
        return;
      } catch (error) {
        const session = running();
        if (!session || session.ended.aborted || toCodedError(error).key !== "store.full") throw error;
        const { pauses, ended } = session;
        if (pauses.current?.reason?.key !== "store.paused")
          pauses.begin("script", createError("store.paused"));
        while (pauses.current) await abortable(pauses.changed, ended);
      }
    }
  }

  return {
    async saveSession(record) {
      if (record.outcome === null) {
        // By the time that there is room, the record may have moved on.
        await writeWhenThereIsRoom(() => store.saveSession(running()?.record ?? record));
        onSession(running()?.record ?? record);
        return;
      }
      try {
        await store.saveSession(record);
      } finally {
        // The phones are free and the page is told even when the ending could not be stored.
        await onEnd();
        onSession(record);
      }
    },
    async saveStep(step, screenshot, marks) {
      await writeWhenThereIsRoom(() => store.saveStep(step, screenshot, marks));
      onStep(step);
    },
    redact: (sessionId, redaction) =>
      writeWhenThereIsRoom(async () => (await store.redact(sessionId, redaction)).forEach(onStep)),
  };
}
