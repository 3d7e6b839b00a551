import { useEffect, useState } from "preact/hooks";
import type { Result } from "../../core/messages/errors.ts";
import type { CommandArguments, CommandName, CommandValue } from "../../engine/api.ts";
import { call } from "../engine.ts";

/** The result of `work` for `key`. Null until it is there, so that one for an earlier key never shows. */
export function useResult<Value>(key: string, work: () => Promise<Result<Value>>): Result<Value> | null {
  const last = useLast(async () => ({ key, result: await work() }), [key]);
  return last?.key === key ? last.result : null;
}

/** The engine's answer to a command that only reads. It is asked again when the arguments change. */
export function useCall<Name extends CommandName>(
  name: Name,
  args: CommandArguments<Name>,
): Result<CommandValue<Name>> | null {
  return useResult(JSON.stringify(args), () => call(name, args));
}

/** Like `useCall`, but also asks again when one of `changes` does, and keeps the last answer until the next is there. */
export function useLiveCall<Name extends CommandName>(
  name: Name,
  args: CommandArguments<Name>,
  changes: unknown[],
): Result<CommandValue<Name>> | null {
  return useLast(() => call(name, args), [JSON.stringify(args), ...changes]);
}

function useLast<Value>(work: () => Promise<Value>, inputs: unknown[]): Value | null {
  const [last, setLast] = useState<Value | null>(null);
  useEffect(() => {
    let isWanted = true;
    void work().then((value) => isWanted && setLast(value));
    return () => void (isWanted = false);
  }, inputs);
  return last;
}
