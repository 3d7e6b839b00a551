import { PrecacheController, type PrecacheEntry } from "workbox-precaching";

// The project compiles against the DOM's types, which cannot be loaded together with a service worker's.
interface LastingEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}
interface Events {
  install: LastingEvent;
  activate: LastingEvent;
  message: LastingEvent & { data: { type?: string } | null };
  fetch: LastingEvent & { request: Request; respondWith(response: Promise<Response>): void };
}
declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: true }): Promise<{ id: string; url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => void): void;
};

// Every name holds the scope, so two copies on one origin keep apart. Workbox's `cleanupOutdatedCaches` is not
// called: it would delete the cache of a copy in a folder below this one.
const { scope } = self.registration;
const precache = new PrecacheController();
precache.addToCacheList(self.__WB_MANIFEST);
const { cacheName } = precache.strategy;
const notesName = `tapline-older-tabs-${scope}`;

const inTurn = (work: () => Promise<unknown>): Promise<unknown> => navigator.locks.request(cacheName, work);

self.addEventListener("install", (event) => event.waitUntil(inTurn(() => precache.install(event))));

// Workbox would delete the last version's files here, which its tabs have yet to load. Claiming makes the very
// first visit work offline without a reload.
self.addEventListener("activate", (event) => {
  event.waitUntil(noteOlderTabs().finally(() => self.clients.claim()));
});

self.addEventListener("message", (event) => {
  // A new version waits until the person asks for it.
  if (event.data?.type === "SKIP_WAITING") void self.skipWaiting();
  if (event.data?.type === "PAGE_STARTED") event.waitUntil(inTurn(() => dropOlderFiles(event)));
});

// Only the app's own files are answered from here. Requests to a model pass by untouched.
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const url = new URL(request.url);
  // Chat apps add their own query to a link.
  const file = url.origin + url.pathname.replace(/\/$/, "/index.html");
  if (precache.getCacheKeyForURL(file) !== undefined)
    event.respondWith(precache.createHandlerBoundToURL(file)({ event, request, url }));
  else if (file.startsWith(`${scope}assets/`)) event.respondWith(olderFile(request));
});

/** An asset's name holds a hash of its content, so whatever is kept under that name is right. */
async function olderFile(request: Request): Promise<Response> {
  return (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request);
}

async function openTabs(): Promise<string[]> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  return tabs.filter(({ url }) => url.startsWith(scope)).map(({ id }) => id);
}

/** In storage, since the browser stops an idle service worker. */
async function noteOlderTabs(): Promise<void> {
  await (await caches.open(notesName)).put(scope, new Response(JSON.stringify(await openTabs())));
}

async function dropOlderFiles(event: LastingEvent): Promise<void> {
  const note = await caches.match(scope, { cacheName: notesName });
  if (!note) return;
  const [older, open] = [(await note.json()) as string[], await openTabs()];
  // The next version's files are in the same cache, and are not on this version's list either.
  const { installing, waiting } = self.registration;
  if (installing || waiting || older.some((id) => open.includes(id))) return;
  await precache.activate(event);
  await caches.delete(notesName);
}
