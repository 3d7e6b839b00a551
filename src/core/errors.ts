import { errorCodes, type ErrorCode, type Recovery } from "./error-codes.ts";
import { faults, type FaultKey } from "./faults.ts";
import { describeError } from "./page-errors.ts";
import { fill, type Params, type ParamsOf } from "./template.ts";

export { describeError, isNamed } from "./page-errors.ts";

export type ExecutionState = "not_executed" | "executed" | "outcome_unknown";

/** An error as plain JSON. The key and parameters let the page translate the message. */
export interface TaplineError {
  code: ErrorCode;
  message: string;
  messageKey: FaultKey;
  params: Params;
  executionState: ExecutionState;
  recovery: Recovery;
}

export type Result<Value> = { ok: true; value: Value } | { ok: false; error: TaplineError };

export class Fault extends Error {
  override readonly name = "Fault";
  readonly key: FaultKey;
  readonly params: Params;
  readonly executionState: ExecutionState;

  constructor(key: FaultKey, params: Params, executionState: ExecutionState, cause?: unknown) {
    super(fill(faults[key][1], params), { cause });
    this.key = key;
    this.params = params;
    this.executionState = executionState;
  }

  get code(): ErrorCode {
    return faults[this.key][0];
  }

  get recovery(): Recovery {
    return errorCodes[this.code];
  }

  /** A copy, because one abort reason is shared by every operation that it ends. */
  withState(executionState: ExecutionState): Fault {
    return new Fault(this.key, this.params, executionState, this.cause);
  }

  toJSON(): TaplineError {
    const { code, message, key: messageKey, params, executionState, recovery } = this;
    return { code, message, messageKey, params, executionState, recovery };
  }
}

export function fault<Key extends FaultKey>(key: Key, ...params: ParamsOf<(typeof faults)[Key][1]>): Fault {
  return new Fault(key, params[0] ?? {}, "not_executed");
}

export function toFault(error: unknown): Fault {
  if (error instanceof Fault) return error;
  return new Fault("call.internal", { detail: describeError(error) }, "not_executed", error);
}

export async function toResult<Value>(work: () => Promise<Value> | Value): Promise<Result<Value>> {
  try {
    return { ok: true, value: await work() };
  } catch (error) {
    return { ok: false, error: toFault(error).toJSON() };
  }
}
