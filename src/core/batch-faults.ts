import type { ErrorCode } from "./error-codes.ts";

export const batchFaults = {} as const satisfies Record<string, readonly [ErrorCode, string]>;
