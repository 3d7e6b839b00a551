import * as v from "valibot";
import type { StorageUse } from "../core/archive.ts";
import { systemClock } from "../core/clock.ts";
import { loaded } from "../core/loaded.ts";
import { flag } from "../core/schema.ts";
import type * as archives from "./archive/archives.ts";
import { id } from "./assignment.ts";
import { command, personOnly } from "./command.ts";

const load = (): Promise<typeof archives> => loaded(import("./archive/archives.ts"));
const now = (): number => Math.round(systemClock.now());
const oneFile = v.strictObject({ file: v.file() });

export const archiveCommands = {
  export_session: personOnly(
    command(
      "Gives a session, with its steps and screenshots, as a ZIP.",
      v.strictObject({ sessionId: id }),
      async ({ sessionId }, { store }) => (await load()).exportSession(sessionId, store, now()),
    ),
  ),

  import_session: personOnly(
    command("Stores the session in a ZIP, unless it is here already.", oneFile, async ({ file }, { store }) =>
      (await load()).importSession(file, store, now()),
    ),
  ),

  export_backup: personOnly(
    command(
      "Gives everything but the keys as a ZIP.",
      v.strictObject({ withHistory: v.optional(flag, true) }),
      async ({ withHistory }, { store }) => (await load()).exportBackup(store, now(), withHistory),
    ),
  ),

  preview_backup: personOnly(
    command("Checks a backup, and says what it holds.", oneFile, async ({ file }) =>
      (await load()).previewBackup(file),
    ),
  ),

  restore_backup: personOnly(
    command(
      "Adds what a backup holds. Grants, settings and bridges come only from one that the person calls their own.",
      v.strictObject({ ...oneFile.entries, isOwn: flag }),
      async ({ file, isOwn }, { store, devices }) => {
        const added = await (await load()).restoreBackup(file, isOwn, store, now());
        if (isOwn) await (await devices.bridges()).restore();
        return added;
      },
    ),
  ),

  storage_use: personOnly(
    command("Says how much is stored.", v.strictObject({}), async (_, { store }): Promise<StorageUse> => {
      // An insecure origin has no storage manager.
      const { storage } = navigator as Partial<Navigator>;
      const [estimate, persisted = false, counts] = await Promise.all([
        storage?.estimate(),
        storage?.persisted(),
        store.bulk.counts(),
      ]);
      return { usedBytes: estimate?.usage ?? null, quotaBytes: estimate?.quota ?? null, persisted, counts };
    }),
  ),
};
