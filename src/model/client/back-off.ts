import { CodedError } from "../../core/messages/errors.ts";
import type { ErrorKey } from "../../core/messages/error-messages.ts";
import { ReportedError } from "./reported-error.ts";

const firstDelayMs = 2000;
/** A longer wait is reported as an error, so that the user can decide what to do. */
const longestDelayMs = 60_000;

const transient = new Set<ErrorKey>([
  "model.unreachable",
  "model.rateLimit",
  "model.overloaded",
  "model.cutOff",
  "model.stalled",
]);

/** How long to wait before trying again, or undefined if the error is final. */
export function backOffMs(error: unknown, retriesSoFar: number): number | undefined {
  if (!(error instanceof CodedError) || !transient.has(error.key)) return undefined;
  const asked = error instanceof ReportedError ? error.delayMs : undefined;
  if (asked !== undefined) return asked <= longestDelayMs ? asked : undefined;
  // The jitter keeps the runs on several phones from coming back at the same moment.
  return Math.min(firstDelayMs * 4 ** retriesSoFar, longestDelayMs) * (1 - Math.random() / 2);
}
