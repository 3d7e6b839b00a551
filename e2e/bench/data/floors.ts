export interface Floors {
  readMs: number;
  writeMs: number;
}

interface Stored {
  sessionId: string;
  image?: Blob;
}

/**
 * Runs in the page. Reads the history of one session, or all of it, with every screenshot's bytes, and then writes the
 * same to another database. Nothing is checked, packed or put in a file.
 */
export async function timeCopy(sessionId: string | null): Promise<Floors> {
  const done = <Value>(request: IDBRequest<Value>) =>
    new Promise<Value>((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open("tapline"));
  const from = (name: string) => database.transaction(name).objectStore(name);
  const read = (name: string): Promise<Stored[]> => {
    const store = from(name);
    if (sessionId === null) return done<Stored[]>(store.getAll());
    if (Array.isArray(store.keyPath))
      return done<Stored[]>(store.getAll(IDBKeyRange.bound([sessionId], [sessionId, []])));
    return done<Stored[]>((name === "sessions" ? store : store.index("sessionId")).getAll(sessionId));
  };

  const readStart = performance.now();
  const records = (await Promise.all(["sessions", "steps", "marks", "screenshots"].map(read))).flat();
  const images = await Promise.all(records.map(async ({ image }) => image?.arrayBuffer()));
  const readMs = performance.now() - readStart;
  database.close();

  const opening = indexedDB.open("floor");
  opening.onupgradeneeded = () => opening.result.createObjectStore("records", { autoIncrement: true });
  const scratch = await done(opening);
  const writeStart = performance.now();
  const transaction = scratch.transaction("records", "readwrite");
  for (const [index, record] of records.entries()) {
    const bytes = images[index];
    transaction.objectStore("records").add(bytes ? { ...record, image: new Blob([bytes]) } : record);
  }
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(new Error(transaction.error?.message));
  });
  const writeMs = performance.now() - writeStart;
  scratch.close();
  await done(indexedDB.deleteDatabase("floor"));
  return { readMs, writeMs };
}
