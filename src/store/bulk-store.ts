import type { Contents, Counts, PortablePreferences, Records } from "../core/archive.ts";
import { pictureOwner } from "./flow-store.ts";
import { keysOf, type Preferences, type UseDatabase } from "./schema.ts";

const recordStores = [
  "sessions",
  "steps",
  "marks",
  "screenshots",
  "flows",
  "links",
  "learnedLinks",
  "batches",
  "batchRows",
  "profiles",
] as const satisfies (keyof Records)[];
const countedStores = [
  "sessions",
  "screenshots",
  "flows",
  "links",
  "batches",
  "profiles",
] as const satisfies (keyof Counts)[];
/** The other preferences are about this browser's dealings with phones, or are the person's to switch on here. */
const portable = ["settings", "phoneNames", "bridges"] as const satisfies (keyof PortablePreferences)[];

export const nothing: Contents = {
  ...{ sessions: [], steps: [], marks: [], screenshots: [], flows: [], links: [], learnedLinks: [] },
  ...{ batches: [], batchRows: [], profiles: [], preferences: {} },
};

/** Reads and adds whole sets of records, each in one transaction. The store of keys is never opened. */
export class BulkStore {
  readonly #use: UseDatabase;

  constructor(use: UseDatabase) {
    this.#use = use;
  }

  counts(): Promise<Counts> {
    return this.#use(async (database) => {
      const counted = await Promise.all(
        countedStores.map(async (name) => [name, await database.count(name)] as const),
      );
      return Object.fromEntries(counted) as Counts;
    });
  }

  everything(): Promise<Contents> {
    return this.#use(async (database) => {
      const transaction = database.transaction([...recordStores, "preferences"]);
      const [records, preferences] = await Promise.all([
        Promise.all(
          recordStores.map(async (name) => [name, await transaction.objectStore(name).getAll()] as const),
        ),
        Promise.all(
          portable.map(
            async (name) => [name, await transaction.objectStore("preferences").get(name)] as const,
          ),
        ),
      ]);
      const set = preferences.filter(([, value]) => value !== undefined);
      return { ...nothing, ...Object.fromEntries(records), preferences: Object.fromEntries(set) };
    });
  }

  session(sessionId: string): Promise<Contents> {
    return this.#use(async (database) => {
      const transaction = database.transaction(["sessions", "steps", "marks", "screenshots"]);
      const pictures = transaction.objectStore("screenshots");
      const [sessions, steps, marks, screenshots] = await Promise.all([
        transaction.objectStore("sessions").getAll(sessionId),
        transaction.objectStore("steps").getAll(keysOf(sessionId)),
        transaction.objectStore("marks").getAll(keysOf(sessionId)),
        pictures.index("sessionId").getAll(sessionId),
      ]);
      // What a flow expected is filed under the flow, which does not go along. The copy gets an id of its own, or
      // deleting the imported session would take the picture from a flow that was restored after it.
      const mismatch = sessions[0]?.flow?.mismatch;
      const expected = mismatch?.expectedPicture ? await pictures.get(mismatch.expectedPicture) : undefined;
      if (mismatch && expected && expected.sessionId !== sessionId) {
        mismatch.expectedPicture = `${sessionId}:expected`;
        screenshots.push({ ...expected, sessionId, observationId: mismatch.expectedPicture });
      }
      return { ...nothing, sessions, steps, marks, screenshots };
    });
  }

  /** Adds what is not there yet and replaces no record, so nothing is lost. All of it is stored, or none. */
  add(contents: Contents): Promise<Counts> {
    return this.#use(async (database) => {
      const transaction = database.transaction([...recordStores, "preferences"], "readwrite");
      async function addMissing<Name extends keyof Records, Item extends Records[Name][number]>(
        name: Name,
        items: readonly Item[],
        keyOf: (item: Item) => string,
      ): Promise<string[]> {
        const store = transaction.objectStore<keyof Records>(name);
        const present = new Set<unknown>(await store.getAllKeys());
        const missing = items.filter((item) => !present.has(keyOf(item)));
        await Promise.all(missing.map((item) => store.add(item)));
        return missing.map(keyOf);
      }
      const write = async (): Promise<Counts> => {
        const sessions = new Set(await addMissing("sessions", contents.sessions, (each) => each.sessionId));
        const flows = await addMissing("flows", contents.flows, (each) => each.flowId);
        const batches = new Set(await addMissing("batches", contents.batches, (each) => each.batchId));
        const owners = new Set([...sessions, ...flows.map(pictureOwner)]);
        const pictures = contents.screenshots.filter(({ sessionId }) => owners.has(sessionId));
        const screenshots = await addMissing("screenshots", pictures, (each) => each.observationId);
        const links = await addMissing("links", contents.links, (each) => each.id);
        const profiles = await addMissing("profiles", contents.profiles, (each) => each.name);
        await addMissing("learnedLinks", contents.learnedLinks, (each) => each.id);
        const isNew = ({ sessionId }: { sessionId: string }): boolean => sessions.has(sessionId);
        await Promise.all([
          ...contents.steps.filter(isNew).map((step) => transaction.objectStore("steps").put(step)),
          ...contents.marks.filter(isNew).map((marks) => transaction.objectStore("marks").put(marks)),
          ...contents.batchRows
            .filter(({ batchId }) => batches.has(batchId))
            .map((row) => transaction.objectStore("batchRows").put(row)),
        ]);
        const preferences = transaction.objectStore("preferences");
        for (const name of portable) {
          const merged = mergePreference(name, await preferences.get(name), contents.preferences);
          if (merged) await preferences.put(merged, name);
        }
        const lengths = {
          screenshots: screenshots.length,
          flows: flows.length,
          links: links.length,
          profiles: profiles.length,
        };
        return { sessions: sessions.size, batches: batches.size, ...lengths };
      };
      const [counts] = await Promise.all([write(), transaction.done]);
      return counts;
    });
  }
}

/** Restored settings win, since that is what restoring them is for. Names and bridges that are here stay. */
function mergePreference(
  name: keyof PortablePreferences,
  current: unknown,
  { settings, phoneNames, bridges }: PortablePreferences,
): Preferences[keyof PortablePreferences] | undefined {
  if (name === "settings")
    return settings && { ...(current as Preferences["settings"] | undefined), ...settings };
  if (name === "phoneNames")
    return phoneNames && { ...phoneNames, ...(current as Preferences["phoneNames"] | undefined) };
  const known = (current as Preferences["bridges"] | undefined) ?? [];
  return bridges && [...known, ...bridges.filter(({ url }) => known.every((each) => each.url !== url))];
}
