import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import type { OwedSettings } from "../core/device.ts";
import type { Profile, Secrets } from "../core/profile.ts";
import type { ScreenshotRecord, SessionRecord, StepRecord } from "../core/records.ts";
import type { Settings } from "../core/settings.ts";

export interface Preferences {
  /** Phones that the person disconnected. Tapline leaves them to other programs until it is asked again. */
  releasedPhones: string[];
  /** Phones on which no script may start until the person allows it. */
  heldPhones: string[];
  /** By phone id. */
  owedSettings: Record<string, OwedSettings>;
  /** Only those that the person has changed. */
  settings: Partial<Settings>;
}

export interface Schema extends DBSchema {
  sessions: { key: string; value: SessionRecord; indexes: { startedAt: number } };
  steps: { key: [sessionId: string, index: number]; value: StepRecord };
  screenshots: { key: string; value: ScreenshotRecord; indexes: { sessionId: string } };
  profiles: { key: string; value: Profile };
  /** Apart from the profiles, so that whatever copies those cannot take a key along. */
  secrets: { key: string; value: Secrets };
  preferences: { key: keyof Preferences; value: Preferences[keyof Preferences] };
}

export type Database = IDBPDatabase<Schema>;

/** Entry N takes version N to N + 1. A released entry never changes; add another. */
const migrations: ((database: Database) => void)[] = [
  (database) => {
    database.createObjectStore("sessions", { keyPath: "sessionId" }).createIndex("startedAt", "startedAt");
    database.createObjectStore("steps", { keyPath: ["sessionId", "index"] });
    database
      .createObjectStore("screenshots", { keyPath: "observationId" })
      .createIndex("sessionId", "sessionId");
    database.createObjectStore("profiles", { keyPath: "name" });
    database.createObjectStore("secrets", { keyPath: "name" });
    database.createObjectStore("preferences");
  },
];

export async function openDatabase(onClosed: () => void): Promise<Database> {
  const database = await openDB<Schema>("tapline", migrations.length, {
    upgrade(upgrading, fromVersion) {
      for (const migrate of migrations.slice(fromVersion)) migrate(upgrading);
    },
    // A newer version in another tab cannot upgrade while this connection is open.
    blocking() {
      database.close();
      onClosed();
    },
    terminated: onClosed,
  });
  return database;
}
