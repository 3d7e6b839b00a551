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
  "cleanup.tooRecent": [
    "invalid_arguments",
    "A script may delete only sessions that are at least {days} days old. Raise olderThanDays, or leave it out.",
  ],
  "tools.off": [
    "human_required",
    "Tapline's tools are switched off. Ask the person to switch them on, on the Agents page.",
  ],
  "tools.refused": [
    "browser_unsupported",
    "The browser did not accept Tapline's tools: {detail}. Update the browser, then reload the page.",
  ],
} as const satisfies Record<string, readonly [ErrorCode, string]>;
