import { signal } from "@preact/signals";
import type { StorageUse } from "../../core/records/archive.ts";
import type { Result } from "../../core/messages/errors.ts";
import { call, subscribe } from "../engine.ts";

export const storageUse = signal<Result<StorageUse> | null>(null);

export async function loadStorageUse(): Promise<void> {
  storageUse.value = await call("storage_use", {});
}

// Pruning may end after the page has asked.
subscribe(({ type }) => {
  if (type === "deleted") void loadStorageUse();
});
