import type { ErrorCode } from "./error-codes.ts";

export const evalErrors = {
  "eval.running": ["device_busy", "The task suite is already running in this tab. Wait for it, or stop it."],
  "eval.unknownTask": ["invalid_arguments", "The suite has no task or kind “{name}”. It has: {known}."],
  "eval.unaided": [
    "human_required",
    "The model asked for a person, who could do no more, so the suite ended this task.",
  ],
} as const satisfies Record<string, readonly [ErrorCode, string]>;
