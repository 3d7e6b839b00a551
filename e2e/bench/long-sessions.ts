// Both functions run in the page.
import type { RecordedInputs } from "../../src/core/records/recorded-input.ts";
import type { ScreenshotRecord, SessionRecord, StepRecord } from "../../src/core/records/records.ts";

interface Plan {
  steps: number;
  perSession: number;
  pictureBytes: number;
}

/**
 * Adds copies of a real step, each with its marks and with random bytes for a screenshot, since a JPEG does not
 * compress. Gives the id of the last session.
 */
export async function addLongSessions({ steps, perSession, pictureBytes }: Plan): Promise<string> {
  const done = <Value>(request: IDBRequest<Value>) =>
    new Promise<Value>((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open("tapline"));
  const from = (name: string) => database.transaction(name).objectStore(name);
  const marks = (await done<RecordedInputs[]>(from("marks").getAll())).find(
    (each) => each.marks[0]?.target?.patch,
  )!;
  const step = (await done(from("steps").get([marks.sessionId, marks.index]))) as StepRecord;
  const session = (await done(from("sessions").get(marks.sessionId))) as SessionRecord;

  let sessionId = "";
  for (let made = 0; made < steps;) {
    const transaction = database.transaction(
      ["sessions", "steps", "marks", "screenshots", "preferences"],
      "readwrite",
    );
    const add = (name: string, record: object) => transaction.objectStore(name).add({ ...record, sessionId });
    transaction.objectStore("preferences").put({ retentionDays: 0 }, "settings");
    for (const end = Math.min(steps, made + 200); made < end; made++) {
      const index = (made % perSession) + 1;
      if (index === 1) {
        sessionId = crypto.randomUUID();
        add("sessions", session);
      }
      const observationId = crypto.randomUUID();
      const halves = [0, 1].map(() => crypto.getRandomValues(new Uint8Array(pictureBytes / 2)));
      add("steps", { ...step, index, before: { ...step.before, observationId } });
      add("marks", { ...marks, index });
      add("screenshots", { observationId, image: new Blob(halves, { type: "image/jpeg" }) });
    }
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(new Error(transaction.error?.message));
    });
  }
  database.close();
  return sessionId;
}

/** The counts of the history's records, and one digest of every screenshot's bytes. */
export async function fingerprint(): Promise<Record<string, number | string>> {
  const done = <Value>(request: IDBRequest<Value>) =>
    new Promise<Value>((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open("tapline"));
  const from = (name: string) => database.transaction(name).objectStore(name);
  const found: Record<string, number | string> = {};
  for (const name of ["sessions", "steps", "marks", "screenshots"])
    found[name] = await done(from(name).count());
  let digest = new ArrayBuffer(0);
  for (let range: IDBKeyRange | null = null; ;) {
    const page: ScreenshotRecord[] = await done<ScreenshotRecord[]>(from("screenshots").getAll(range, 200));
    if (page.length === 0) break;
    const digests = await Promise.all(
      page.map(async ({ image }) => crypto.subtle.digest("SHA-256", await image.arrayBuffer())),
    );
    digest = await crypto.subtle.digest("SHA-256", await new Blob([digest, ...digests]).arrayBuffer());
    range = IDBKeyRange.lowerBound(page.at(-1)!.observationId, true);
  }
  database.close();
  return { ...found, digest: btoa(String.fromCharCode(...new Uint8Array(digest))) };
}
