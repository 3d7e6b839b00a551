import { computed, effect } from "@preact/signals";
import { isTabHidden } from "./visibility.ts";

/** Keeps the computer awake. The browser releases the lock when the tab is hidden, so it is taken again on return. */
export function keepAwakeWhile(isBusy: () => boolean): void {
  if (!("wakeLock" in navigator)) return;
  const isWanted = computed(() => !isTabHidden.value && isBusy());
  effect(() => {
    // A refusal, as in battery saver, does not stop the work.
    const lock = isWanted.value ? navigator.wakeLock.request("screen").catch(() => null) : null;
    return () => void lock?.then((held) => held?.release());
  });
}
