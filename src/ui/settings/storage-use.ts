import { signal } from "@preact/signals";
import type { StorageUse } from "../../core/records/archive.ts";
import type { Result } from "../../core/messages/errors.ts";
import { call, subscribe } from "../engine.ts";
import { locale } from "../i18n/language.ts";

export const storageUse = signal<Result<StorageUse> | null>(null);

export async function loadStorageUse(): Promise<void> {
  storageUse.value = await call("storage_use", {});
}

// Pruning may end after the page has asked.
subscribe(({ type }) => {
  if (type === "deleted") void loadStorageUse();
});

const byteUnits = ["kilobyte", "megabyte", "gigabyte", "terabyte"];

export function bytesText(bytes: number): string {
  const index = Math.max(
    0,
    byteUnits.findLastIndex((_, each) => bytes >= 1000 ** (each + 1)),
  );
  const format = { style: "unit", unit: byteUnits[index], maximumSignificantDigits: 3 } as const;
  return new Intl.NumberFormat(locale.value, format).format(bytes / 1000 ** (index + 1));
}
