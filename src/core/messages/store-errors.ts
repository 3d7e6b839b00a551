import type { ErrorCode } from "./error-codes.ts";

/** What can go wrong in the database. */
export const storeErrors = {
  "store.full": [
    "storage_failed",
    "The browser has no room left, so this was not stored. Delete old sessions or free some disk space, then try again.",
  ],
  "store.paused": [
    "storage_failed",
    "The browser has no room left, so the run is paused. All that was stored is safe. Delete old sessions or free some disk space, then press Resume.",
  ],
  "store.failed": [
    "storage_failed",
    "The browser's storage failed: {detail}. Allow site data for this page and reload it.",
  ],
} as const satisfies Record<string, readonly [ErrorCode, string]>;
