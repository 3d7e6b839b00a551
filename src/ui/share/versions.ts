import type { ReadonlySignal } from "@preact/signals";
import { Workbox } from "workbox-window";

/** An installed app may stay open for weeks, and the browser looks for a new version only when a page loads. */
const checkEveryMs = 3_600_000;

/** Registers the service worker. When a new version is ready, `offer` gets the function that moves this tab to it. */
export async function followVersions(
  offer: (apply: () => void) => void,
  mustWait: ReadonlySignal<boolean>,
): Promise<void> {
  const workbox = new Workbox("./service-worker.js");
  const { serviceWorker } = navigator;

  function reload(): void {
    if (!mustWait.value) location.reload();
  }

  function apply(): void {
    if (mustWait.value) return;
    // Another tab may have let the new version in already.
    if (registration?.waiting) registration.waiting.addEventListener("statechange", reload, { once: true });
    else reload();
    workbox.messageSkipWaiting();
  }

  // A first visit gets a controller too, and may have had that of a copy in a folder above.
  let previous = serviceWorker.controller;
  workbox.addEventListener("controlling", () => {
    if (previous?.scriptURL === serviceWorker.controller?.scriptURL) offer(apply);
    previous = serviceWorker.controller;
  });
  workbox.addEventListener("waiting", () => offer(apply));

  const registration = await workbox.register();
  registration?.active?.postMessage({ type: "PAGE_STARTED" });
  // Being offline is no news.
  setInterval(() => void workbox.update().catch(() => undefined), checkEveryMs);
}
