import { errorCodes } from "./error-codes.ts";
import type { TaplineError } from "./errors.ts";
import { pageErrors } from "./page-faults.ts";
import { fill, type ParamsOf } from "./template.ts";

// The first screen imports this in place of errors.ts, which would bring every fault's English with it.

export function pageError<Key extends keyof typeof pageErrors>(
  messageKey: Key,
  ...[given]: ParamsOf<(typeof pageErrors)[Key][1]>
): TaplineError {
  const [code, template] = pageErrors[messageKey];
  const params = given ?? {};
  const message = fill(template, params);
  return { code, message, messageKey, params, executionState: "not_executed", recovery: errorCodes[code] };
}

export function unexpectedError(error: unknown): TaplineError {
  return pageError("call.internal", { detail: describeError(error) });
}

export function describeError(error: unknown): string {
  return (error instanceof Error ? error.message || error.name : String(error)).replace(/\.$/, "");
}

export function isNamed(error: unknown, name: string): boolean {
  return error instanceof Error && error.name === name;
}
