import type { ErrorCode } from "./error-codes.ts";

export const flowFaults = {} as const satisfies Record<string, readonly [ErrorCode, string]>;
