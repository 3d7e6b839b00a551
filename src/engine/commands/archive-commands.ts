import * as v from "valibot";
import { ignoreErrors } from "../../core/async/abort.ts";
import type { Clock } from "../../core/async/clock.ts";
import { createError } from "../../core/messages/errors.ts";
import type { ArchiveProgress, StorageUse } from "../../core/records/archive.ts";
import { flag } from "../../core/schema.ts";
import { exportBackup, exportSession } from "../archive/export.ts";
import { checkBackup, importSession, restoreBackup, type CheckedBackup } from "../archive/restore.ts";
import { id } from "../sessions/task-request.ts";
import { noArguments, personCommand } from "./command.ts";

const now = (clock: Clock): number => Math.round(clock.now());
const oneFile = v.strictObject({ file: v.file() });

/** The latest preview's, since checking a large file takes a while. */
let checked: CheckedBackup | undefined;
const progress: Record<"backup" | "restore", ArchiveProgress | null> = { backup: null, restore: null };

async function tracked<Value>(
  name: keyof typeof progress,
  work: (onProgress: (latest: ArchiveProgress) => void) => Promise<Value>,
): Promise<Value> {
  progress[name] = null;
  return work((latest) => (progress[name] = latest)).finally(() => (progress[name] = null));
}

export const archiveCommands = {
  export_session: personCommand(
    "Gives a session, with its steps and screenshots, as a ZIP.",
    v.strictObject({ sessionId: id }),
    ({ sessionId }, { store, clock }) => exportSession(sessionId, store, now(clock)),
  ),

  import_session: personCommand(
    "Stores the session in a ZIP, unless it is here already.",
    oneFile,
    ({ file }, { store, clock }) => importSession(file, store, now(clock)),
  ),

  export_backup: personCommand(
    "Gives everything but the credentials as a ZIP.",
    v.strictObject({ withHistory: v.optional(flag, true) }),
    ({ withHistory }, { store, clock }) =>
      tracked("backup", (onProgress) => exportBackup(store, now(clock), withHistory, onProgress)),
  ),

  preview_backup: personCommand(
    "Checks a backup, and says what it holds and would change.",
    oneFile,
    async ({ file }, { store }) => {
      checked = await tracked("restore", (onProgress) => checkBackup(file, store, onProgress));
      return checked.preview;
    },
  ),

  restore_backup: personCommand(
    "Adds what the previewed backup holds. Grants, settings and bridges come only from one that the person calls their own.",
    v.strictObject({ previewId: id, isOwn: flag }),
    async ({ previewId, isOwn }, { store, devices, clock }) => {
      const backup = checked;
      if (backup?.preview.previewId !== previewId) throw createError("archive.outdated");
      checked = undefined;
      const report = await tracked("restore", (onProgress) =>
        restoreBackup(backup, isOwn, store, now(clock), onProgress),
      );
      // The data is restored even if a bridge cannot be taken up now. The next start tries again.
      if (isOwn) await ignoreErrors(() => devices.bridges.restore());
      return report;
    },
  ),

  archive_progress: personCommand(
    "Says how far the backup and the restore of this tab have come.",
    noArguments,
    () => progress,
  ),

  storage_use: personCommand(
    "Says how much is stored.",
    noArguments,
    async (_, { store }): Promise<StorageUse> => {
      // An insecure origin has no storage manager.
      const { storage } = navigator as Partial<Navigator>;
      const [estimate, persisted = false, counts] = await Promise.all([
        storage?.estimate(),
        storage?.persisted(),
        store.bulk.counts(),
      ]);
      return { usedBytes: estimate?.usage ?? null, quotaBytes: estimate?.quota ?? null, persisted, counts };
    },
  ),
};
