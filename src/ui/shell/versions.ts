import type { ReadonlySignal } from "@preact/signals";

/** An installed app may stay open for weeks, and the browser looks for a new version only when a page loads. */
const checkEveryMs = 3_600_000;

/** Registers the service worker. When a new version is ready, `offer` gets the function that moves this tab to it. */
export async function followVersions(
  offer: (apply: () => void) => void,
  mustWait: ReadonlySignal<boolean>,
): Promise<void> {
  const { serviceWorker } = navigator;
  let previous = serviceWorker.controller;
  // Storing every file would compete with the page's own.
  if (document.readyState !== "complete") await new Promise((resolve) => addEventListener("load", resolve));
  const registration = await serviceWorker.register("./service-worker.js");

  function reload(): void {
    if (!mustWait.value) location.reload();
  }

  function apply(): void {
    if (mustWait.value) return;
    const { waiting } = registration;
    waiting?.addEventListener("statechange", reload, { once: true });
    waiting?.postMessage({ type: "SKIP_WAITING" });
    // Another tab may have let the new version in already.
    if (!waiting) reload();
  }

  /** The very first version waits too, for an instant, but behind no other. */
  function offerIfWaiting(): void {
    if (registration.waiting && registration.active) offer(apply);
  }

  function followInstall(): void {
    registration.installing?.addEventListener("statechange", offerIfWaiting);
  }

  // A first visit gets a controller too, and may have had that of a copy in a folder above.
  function noteController(): void {
    const { controller } = serviceWorker;
    if (controller !== previous && controller?.scriptURL === previous?.scriptURL) offer(apply);
    previous = controller;
  }

  serviceWorker.addEventListener("controllerchange", noteController);
  registration.addEventListener("updatefound", followInstall);
  // Any of these may have happened already.
  for (const catchUp of [noteController, followInstall, offerIfWaiting]) catchUp();
  registration.active?.postMessage({ type: "PAGE_STARTED" });
  // Being offline is no news.
  setInterval(() => void registration.update().catch(() => undefined), checkEveryMs);
}
