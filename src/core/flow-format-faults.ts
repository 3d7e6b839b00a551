import type { ErrorCode } from "./error-codes.ts";

export const flowFormatFaults = {} as const satisfies Record<string, readonly [ErrorCode, string]>;
