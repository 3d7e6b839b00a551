// Each function uses nothing outside itself, so that it runs in a page as well as in Node.

interface StoreDump {
  keyPath: string | string[] | null;
  indexes: Record<string, string | string[]>;
  /** Blobs and byte arrays are written as `{ $blob, type }` and `{ $bytes }`, in base64. */
  entries: [key: unknown, value: unknown][];
}

/** A database as some version left it, with its own schema, so that loading it runs none of today's migrations. */
export interface DatabaseDump {
  version: number;
  stores: Record<string, StoreDump>;
}

export async function dumpDatabase(): Promise<DatabaseDump> {
  const done = <Value>(request: IDBRequest<Value>) =>
    new Promise<Value>((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(new Error(request.error?.message));
    });
  const base64 = (bytes: Uint8Array) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  async function encode(value: unknown): Promise<unknown> {
    if (value instanceof Blob)
      return { $blob: base64(new Uint8Array(await value.arrayBuffer())), type: value.type };
    if (value instanceof Uint8Array) return { $bytes: base64(value) };
    if (Array.isArray(value)) return Promise.all(value.map(encode));
    if (typeof value !== "object" || value === null) return value;
    const fields = Object.entries(value).map(async ([name, each]) => [name, await encode(each)] as const);
    return Object.fromEntries(await Promise.all(fields));
  }

  const database = await done(indexedDB.open("tapline"));
  const stores: DatabaseDump["stores"] = {};
  for (const name of database.objectStoreNames) {
    const store = database.transaction(name).objectStore(name);
    const indexes = Object.fromEntries(
      Array.from(store.indexNames, (each) => [each, store.index(each).keyPath]),
    );
    const [keys, values] = await Promise.all([done(store.getAllKeys()), done<unknown[]>(store.getAll())]);
    const encoded = await Promise.all(values.map(encode));
    stores[name] = { keyPath: store.keyPath, indexes, entries: keys.map((key, at) => [key, encoded[at]]) };
  }
  database.close();
  return { version: database.version, stores };
}

/** Creates the database, which must not exist yet. */
export function loadDatabase({ version, stores }: DatabaseDump): Promise<void> {
  const bytesOf = (base64: string) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const decode = (value: unknown): unknown =>
    JSON.parse(JSON.stringify(value), (_, each: { $blob?: string; type: string; $bytes?: string } | null) => {
      if (each?.$blob !== undefined) return new Blob([bytesOf(each.$blob)], { type: each.type });
      return each?.$bytes === undefined ? each : bytesOf(each.$bytes);
    });
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("tapline", version);
    request.onupgradeneeded = () => {
      for (const [name, { keyPath, indexes, entries }] of Object.entries(stores)) {
        const store = request.result.createObjectStore(name, { keyPath });
        for (const [index, path] of Object.entries(indexes)) store.createIndex(index, path);
        for (const [key, value] of entries)
          store.add(decode(value), keyPath === null ? (key as IDBValidKey) : undefined);
      }
    };
    request.onerror = () => reject(new Error(request.error?.message));
    request.onsuccess = () => {
      request.result.close();
      resolve();
    };
  });
}
