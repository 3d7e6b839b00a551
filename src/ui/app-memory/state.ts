import { signal } from "@preact/signals";
import type { Result } from "../../core/messages/errors.ts";
import type { AppMemory } from "../../core/records/app-memory.ts";
import { call } from "../engine.ts";

/** Null until it is first read. */
export const appMemory = signal<Result<AppMemory> | null>(null);

export async function loadAppMemory(): Promise<void> {
  appMemory.value = await call("app_memory", {});
}

/** Awaits a change, and reads what is stored after it. */
export async function changeAppMemory<Value>(change: Promise<Result<Value>>): Promise<Result<Value>> {
  const result = await change;
  await loadAppMemory();
  return result;
}
