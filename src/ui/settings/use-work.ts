import { useSignal } from "@preact/signals";
import type { Result, TaplineError } from "../../core/errors.ts";

interface Work {
  isBusy: boolean;
  error: TaplineError | null;
  /** Gives the value, or undefined once the error is shown. While one call is under way, another is not made. */
  run: <Value>(call: () => Promise<Result<Value>>) => Promise<Value | undefined>;
}

export function useWork(): Work {
  const isBusy = useSignal(false);
  const error = useSignal<TaplineError | null>(null);
  return {
    isBusy: isBusy.value,
    error: error.value,
    async run(call) {
      if (isBusy.value) return undefined;
      [isBusy.value, error.value] = [true, null];
      const result = await call();
      [isBusy.value, error.value] = [false, result.ok ? null : result.error];
      return result.ok ? result.value : undefined;
    },
  };
}
