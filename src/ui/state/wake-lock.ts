import { computed, effect, signal } from "@preact/signals";
import { activeSessions } from "./sessions.ts";

/** A computer that sleeps drops the USB connection in the middle of a run. */
export function keepAwakeDuringRuns(): void {
  if (!("wakeLock" in navigator)) return;
  // The browser releases the lock when the tab is hidden, so it is taken again on return.
  const visible = signal(!document.hidden);
  document.addEventListener("visibilitychange", () => (visible.value = !document.hidden));
  const wanted = computed(
    () => visible.value && activeSessions.value.some(({ status }) => status === "running"),
  );

  effect(() => {
    // A refusal, as in battery saver, does not stop the run.
    const lock = wanted.value ? navigator.wakeLock.request("screen").catch(() => null) : null;
    return () => void lock?.then((held) => held?.release());
  });
}
