import { publicAddress } from "../bridge-address.ts";
import { errorCodes, type ErrorCode, type Recovery } from "./error-codes.ts";
import { errorMessages, type ErrorKey } from "./error-messages.ts";
import { fill, type Params, type ParamsOf } from "./template.ts";

export type ExecutionState = "not_executed" | "executed" | "outcome_unknown";

/** An error as plain JSON. The key and parameters let the page translate the message. */
export interface TaplineError {
  code: ErrorCode;
  message: string;
  messageKey: ErrorKey;
  params: Params;
  executionState: ExecutionState;
  recovery: Recovery;
}

export type Result<Value> = { ok: true; value: Value } | { ok: false; error: TaplineError };

export class CodedError extends Error {
  override readonly name = "Fault";
  readonly code: ErrorCode;
  readonly key: ErrorKey;
  readonly params: Params;
  readonly executionState: ExecutionState;

  constructor(error: Omit<TaplineError, "recovery">, cause?: unknown) {
    super(error.message, { cause });
    this.code = error.code;
    this.key = error.messageKey;
    this.params = error.params;
    this.executionState = error.executionState;
  }

  get recovery(): Recovery {
    return errorCodes[this.code];
  }

  /** A copy, because one abort reason is shared by every operation that it ends. */
  withState(executionState: ExecutionState): CodedError {
    return new CodedError({ ...this.toJSON(), executionState }, this.cause);
  }

  toJSON(): TaplineError {
    const { code, message, key: messageKey, params, executionState, recovery } = this;
    return { code, message, messageKey, params, executionState, recovery };
  }
}

export function createError<Key extends ErrorKey>(
  messageKey: Key,
  ...[given]: ParamsOf<(typeof errorMessages)[Key][1]>
): CodedError {
  const [code, template] = errorMessages[messageKey];
  const params = withPublicBridge(messageKey, given ?? {});
  const message = fill(template, params);
  return new CodedError({ code, message, messageKey, params, executionState: "not_executed" });
}

/** An error is stored with its step and given to scripts, so it must not hold the token in a bridge's address. */
function withPublicBridge(key: string, params: Params): Params {
  const { url } = params;
  return key.startsWith("bridge.") && typeof url === "string"
    ? { ...params, url: publicAddress(url) }
    : params;
}

export function toCodedError(error: unknown): CodedError {
  if (error instanceof CodedError) return error;
  return new CodedError(createError("call.internal", { detail: describeError(error) }).toJSON(), error);
}

export async function toResult<Value>(work: () => Promise<Value> | Value): Promise<Result<Value>> {
  try {
    return { ok: true, value: await work() };
  } catch (error) {
    return { ok: false, error: toCodedError(error).toJSON() };
  }
}

export function describeError(error: unknown): string {
  return (error instanceof Error ? error.message || error.name : String(error)).replace(/\.$/, "");
}

export function isNamed(error: unknown, name: string): boolean {
  return error instanceof Error && error.name === name;
}
