import { signal } from "@preact/signals";
import { call } from "../engine.ts";

/** The phones on which no script may start. */
export const heldPhoneIds = signal<readonly string[]>([]);

export async function loadHolds(): Promise<void> {
  const result = await call("held_phones", {});
  if (result.ok) heldPhoneIds.value = result.value;
}

export async function releaseHold(deviceId: string): Promise<void> {
  await call("release_hold", { deviceId });
  // A change that could not be stored is not reported.
  await loadHolds();
}
