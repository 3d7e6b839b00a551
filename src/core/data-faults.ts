import type { ErrorCode } from "./error-codes.ts";

export const dataFaults = {
  "store.full": [
    "storage_failed",
    "The browser has no room left to record this session. Free some disk space, then try again.",
  ],
  "store.failed": [
    "storage_failed",
    "The browser's storage failed: {detail}. Allow site data for this page and reload it.",
  ],
} as const satisfies Record<string, readonly [ErrorCode, string]>;
