import { signal } from "@preact/signals";

/** Set once a new version is ready. The page reloads only when the person calls it. */
export const applyUpdate = signal<(() => void) | null>(null);

export async function registerServiceWorker(): Promise<void> {
  if (import.meta.env.DEV || !("serviceWorker" in navigator)) return;
  try {
    const { Workbox } = await import("workbox-window");
    const workbox = new Workbox("./service-worker.js");
    workbox.addEventListener("waiting", ({ sw }) => {
      applyUpdate.value = () => {
        // Another tab may have let the new version in already.
        if (sw?.state === "installed")
          sw.addEventListener("statechange", () => location.reload(), { once: true });
        else location.reload();
        workbox.messageSkipWaiting();
      };
    });
    await workbox.register();
  } catch (error) {
    console.warn("Tapline will not be available offline.", error);
  }
}
