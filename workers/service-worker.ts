export {};

declare const self: ServiceWorkerGlobalScope & {
  /** The build fills this in. A file with a hash in its name has no revision. */
  __WB_MANIFEST: { url: string; revision: string | null }[];
};

// Every name holds the scope, so two copies on one origin keep apart.
const { scope } = self.registration;
const cacheName = `tapline-files-${scope}`;
const notesName = `tapline-older-tabs-${scope}`;

/** The cache key of each file of this version, by its address. Versions share the cache, so a key holds the revision. */
const keys = new Map(
  self.__WB_MANIFEST.map(({ url, revision }) => {
    const { href } = new URL(url, scope);
    return [href, revision ? `${href}?revision=${revision}` : href];
  }),
);

const withCacheLock = (work: () => Promise<unknown>): Promise<unknown> =>
  navigator.locks.request(cacheName, work);

self.addEventListener("install", (event) => event.waitUntil(withCacheLock(storeFiles)));

// The last version's files stay, since its tabs have yet to load some. Claiming makes the very first visit work
// offline without a reload.
self.addEventListener("activate", (event) => {
  event.waitUntil(noteOlderTabs().finally(() => self.clients.claim()));
});

self.addEventListener("message", (event) => {
  const type = (event.data as { type?: string } | null)?.type;
  // A new version waits until the person asks for it.
  if (type === "SKIP_WAITING") void self.skipWaiting();
  if (type === "PAGE_STARTED") event.waitUntil(withCacheLock(dropOlderFiles));
});

// Only the app's own files are answered from here. Requests to a model pass by untouched.
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const url = new URL(request.url);
  // Chat apps add their own query to a link.
  const file = url.origin + url.pathname.replace(/\/$/, "/index.html");
  const key = keys.get(file);
  if (key !== undefined) event.respondWith(cachedOrFetched(key, file));
  // An older version's asset. Its name holds a hash of its content, so whatever is kept under that name is right.
  else if (file.startsWith(`${scope}assets/`)) event.respondWith(cachedOrFetched(request.url, request));
});

async function cachedOrFetched(key: string, request: RequestInfo): Promise<Response> {
  return (await caches.match(key, { cacheName, ignoreVary: true })) ?? withoutRedirect(await fetch(request));
}

/** A version is installed whole or not at all. What an earlier one stored is not fetched again. */
async function storeFiles(): Promise<void> {
  const cache = await caches.open(cacheName);
  for (const [file, key] of keys) {
    if (await cache.match(key, { ignoreVary: true })) continue;
    // Under a name with no hash, the browser's own cache may hold the last version.
    const response = await fetch(file, { cache: key === file ? "default" : "reload" });
    if (!response.ok) throw new Error(`${file} could not be fetched: ${response.status}`);
    await cache.put(key, withoutRedirect(response));
  }
}

/** Some hosts redirect index.html to its folder, and a page cannot be opened from a redirected response. */
function withoutRedirect(response: Response): Response {
  return response.redirected ? new Response(response.body, response) : response;
}

async function openTabs(): Promise<string[]> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  return tabs.filter(({ url }) => url.startsWith(scope)).map(({ id }) => id);
}

/** The list is stored, because the browser stops an idle service worker. */
async function noteOlderTabs(): Promise<void> {
  await (await caches.open(notesName)).put(scope, new Response(JSON.stringify(await openTabs())));
}

async function dropOlderFiles(): Promise<void> {
  const note = await caches.match(scope, { cacheName: notesName });
  if (!note) return;
  const older = (await note.json()) as string[];
  const open = await openTabs();
  // The next version's files are in the same cache, and are not on this version's list either.
  const { installing, waiting } = self.registration;
  if (installing || waiting || older.some((id) => open.includes(id))) return;
  const cache = await caches.open(cacheName);
  const current = new Set(keys.values());
  for (const request of await cache.keys()) if (!current.has(request.url)) await cache.delete(request);
  await caches.delete(notesName);
}
