import { openDB, type DBSchema, type IDBPDatabase, type IDBPObjectStore, type StoreNames } from "idb";
import type { OriginalSettings, RememberedBridge } from "../core/device.ts";
import { createError, describeError, isNamed } from "../core/messages/errors.ts";
import type { Allowance } from "../core/records/allowance.ts";
import type { AppNotes, Route } from "../core/records/app-memory.ts";
import type { Artifact } from "../core/records/artifact.ts";
import type { BatchRecord, BatchRow } from "../core/records/batch.ts";
import type { FlowRecord } from "../core/records/flow-records.ts";
import type { LearnedLink, OwnLink } from "../core/records/link.ts";
import type { Profile, Rename, Secrets } from "../core/records/profile.ts";
import type { RecordedInputs } from "../core/records/recorded-input.ts";
import type { ScreenshotRecord, SessionRecord, StepRecord } from "../core/records/records.ts";
import type { SuiteRecord } from "../core/records/suite.ts";
import type { WorkspaceFile, WorkspaceRecord } from "../core/records/workspace.ts";
import type { Settings } from "../core/settings.ts";
import type { TestPhone } from "../core/records/test-phone.ts";

export interface Preferences {
  /** Phones that the person disconnected. Tapline leaves them to other programs until it is asked again. */
  releasedPhones: string[];
  /** Phones on which no script may start until the person allows it: by identity, or by id where that is unknown. */
  heldPhones: string[];
  /** By identity: old values that earlier releases did not get to put back. Nothing adds to it. */
  owedSettings: Record<string, OriginalSettings>;
  /** By identity: the names of the files of old values that this profile has written to the phone. */
  settingsFiles: Record<string, string[]>;
  /** By identity. */
  phoneNames: Record<string, string>;
  /** By phone id: the identity of the phone that answered there last. */
  phoneIdentities: Record<string, string>;
  /** The builds of Android on which the resident tree reader has agreed with a dump. */
  readerBuilds: string[];
  bridges: RememberedBridge[];
  /** Only those that the person has changed. */
  settings: Partial<Settings>;
  /** Whether the person has switched on the WebMCP tools. */
  offersTools: boolean;
  allowances: Allowance[];
  /** Null once it is withdrawn. */
  testPhone: TestPhone | null;
  /** Oldest first. A run in any tab follows its profile by these. */
  profileRenames: Rename[];
  /** Set once no stored phone id holds more of a bridge's address than is public. */
  deviceIdsMigrated: true;
}

export interface Schema extends DBSchema {
  sessions: { key: string; value: SessionRecord; indexes: { startedAt: number } };
  steps: { key: [sessionId: string, index: number]; value: StepRecord };
  screenshots: { key: string; value: ScreenshotRecord; indexes: { sessionId: string } };
  marks: { key: [sessionId: string, index: number]; value: RecordedInputs };
  flows: { key: string; value: FlowRecord };
  links: { key: string; value: OwnLink };
  learnedLinks: { key: string; value: LearnedLink };
  routes: { key: string; value: Route };
  appNotes: { key: string; value: AppNotes };
  batches: { key: string; value: BatchRecord };
  batchRows: { key: [batchId: string, index: number]; value: BatchRow };
  workspaces: { key: string; value: WorkspaceRecord };
  workspaceFiles: { key: [workspaceId: string, path: string]; value: WorkspaceFile };
  suites: { key: string; value: SuiteRecord };
  artifacts: { key: [sessionId: string, kind: string, name: string]; value: Artifact };
  profiles: { key: string; value: Profile };
  /** Apart from the profiles, so that whatever copies those cannot take a key along. */
  secrets: { key: string; value: Secrets };
  preferences: { key: keyof Preferences; value: Preferences[keyof Preferences] };
}

export type Database = IDBPDatabase<Schema>;

/** Runs work on the open database, and turns its failure into a coded error. */
export type UseDatabase = <Value>(work: (database: Database) => Promise<Value>) => Promise<Value>;

type Name = StoreNames<Schema>;

/** Runs work on the named stores in one read-write transaction, and resolves once that is committed. */
export function transact<const Names extends Name, Value>(
  use: UseDatabase,
  names: readonly Names[],
  work: (stores: { [Each in Names]: IDBPObjectStore<Schema, Names[], Each, "readwrite"> }) => Promise<Value>,
  options?: IDBTransactionOptions,
): Promise<Value> {
  return use(async (database) => {
    const transaction = database.transaction([...names], "readwrite", options);
    const stores: unknown = Object.fromEntries(names.map((name) => [name, transaction.objectStore(name)]));
    const [value] = await Promise.all([work(stores as Parameters<typeof work>[0]), transaction.done]);
    return value;
  });
}

/** Entry N takes version N to N + 1. A released entry never changes; add another, which may only add. */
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
  (database) => {
    database.createObjectStore("marks", { keyPath: ["sessionId", "index"] });
    database.createObjectStore("flows", { keyPath: "flowId" });
    database.createObjectStore("links", { keyPath: "id" });
    database.createObjectStore("learnedLinks", { keyPath: "id" });
    database.createObjectStore("batches", { keyPath: "batchId" });
    database.createObjectStore("batchRows", { keyPath: ["batchId", "index"] });
  },
  (database) => {
    database.createObjectStore("routes", { keyPath: "id" });
    database.createObjectStore("appNotes", { keyPath: "package" });
  },
  (database) => {
    database.createObjectStore("workspaces", { keyPath: "workspaceId" });
    database.createObjectStore("workspaceFiles", { keyPath: ["workspaceId", "path"] });
    database.createObjectStore("suites", { keyPath: "suiteId" });
    database.createObjectStore("artifacts", { keyPath: ["sessionId", "kind", "name"] });
  },
];

/** The keys of a session's steps or marks, or of a batch's rows. */
export function keysOf(ownerId: string, first = 0, last = Infinity): IDBKeyRange {
  return IDBKeyRange.bound([ownerId, first], [ownerId, last]);
}

/** Opens the database at its first use, and again after it was closed or could not be opened. */
export function connectOnDemand(): UseDatabase {
  let database: Promise<Database> | undefined;
  const forget = (): void => (database = undefined);
  return async (work) => {
    try {
      database ??= openDatabase(forget).catch((error: unknown) => {
        forget();
        throw error;
      });
      return await work(await database);
    } catch (error) {
      throw isNamed(error, "QuotaExceededError")
        ? createError("store.full")
        : createError("store.failed", { detail: describeError(error) });
    }
  };
}

export async function openDatabase(onClosed: () => void): Promise<Database> {
  const open = async (version: number | undefined): Promise<Database> => {
    const database = await openDB<Schema>("tapline", version, {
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
  };
  try {
    return await open(migrations.length);
  } catch (error) {
    // A newer tab has upgraded it. Migrations only add, so this tab can go on with the stores that it knows.
    if (isNamed(error, "VersionError")) return open(undefined);
    throw error;
  }
}
