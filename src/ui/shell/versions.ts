import type { ReadonlySignal } from "@preact/signals";
import { Workbox } from "workbox-window";
import { ignoreErrors } from "../../core/async/abort.ts";

/** An installed app may stay open for weeks, and the browser looks for a new version only when a page loads. */
const checkEveryMs = 3_600_000;

/** Registers the service worker. When a new version is ready, `offer` gets the function that moves this tab to it. */
export async function followVersions(
  offer: (apply: () => void) => void,
  mustWait: ReadonlySignal<boolean>,
): Promise<void> {
  const workbox = new Workbox("./service-worker.js");
  let controller = navigator.serviceWorker.controller;
  let isRequested = false;

  function apply(): void {
    if (mustWait.value) return;
    isRequested = true;
    // Another tab may have activated the new version already.
    if (registration?.waiting) workbox.messageSkipWaiting();
    else location.reload();
  }

  workbox.addEventListener("waiting", () => offer(apply));
  workbox.addEventListener("controlling", () => {
    const previous = controller;
    controller = navigator.serviceWorker.controller;
    if (isRequested && !mustWait.value) location.reload();
    // Workbox's `isUpdate` will not do: it stays false in the tab of the first visit, and it is true when the
    // previous controller belonged to a copy of Tapline in a parent folder.
    else if (previous?.scriptURL === controller?.scriptURL) offer(apply);
    isRequested = false;
  });

  const registration = await workbox.register();
  registration?.active?.postMessage({ type: "PAGE_STARTED" });
  // A check fails while the computer is offline, and the next one makes up for it.
  setInterval(() => void ignoreErrors(() => workbox.update()), checkEveryMs);
}
