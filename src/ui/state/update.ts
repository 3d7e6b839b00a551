import { computed, signal } from "@preact/signals";
import { onEngineLost, subscribe } from "../engine.ts";
import { followVersions } from "../shell/versions.ts";
import { activeSessions } from "./sessions.ts";

/** Set once a new version is ready. The page reloads only when the person calls it. */
export const applyUpdate = signal<(() => void) | null>(null);

/** Between two rows, a batch has no session. */
const runningBatchIds = signal<readonly string[]>([]);

/** A reload would cut a run or a batch of this tab short. */
export const updateMustWait = computed(() => activeSessions.value.length + runningBatchIds.value.length > 0);

export async function registerServiceWorker(): Promise<void> {
  if (import.meta.env.DEV || !("serviceWorker" in navigator)) return;
  subscribe((event) => {
    if (event.type !== "batch") return;
    const { batchId, status } = event.batch;
    const others = runningBatchIds.value.filter((id) => id !== batchId);
    runningBatchIds.value = status === "running" ? [...others, batchId] : others;
  });
  onEngineLost(() => (runningBatchIds.value = []));
  try {
    await followVersions((apply) => (applyUpdate.value = apply), updateMustWait);
  } catch (error) {
    console.warn("Tapline will not be available offline.", error);
  }
}
