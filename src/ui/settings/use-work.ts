import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Result, TaplineError } from "../../core/messages/errors.ts";

interface Work {
  readonly isBusy: boolean;
  readonly error: TaplineError | null;
  /** Takes the error away. */
  clear: () => void;
  /** Gives the value, or undefined once the error is shown. While one call is under way, another is not made. */
  run: <Value>(call: () => Promise<Result<Value>>) => Promise<Value | undefined>;
}

/** For work that goes on while the person looks at another page. */
export function lastingWork(): Work {
  const isBusy = signal(false);
  const error = signal<TaplineError | null>(null);
  return {
    get isBusy() {
      return isBusy.value;
    },
    get error() {
      return error.value;
    },
    clear: () => (error.value = null),
    async run(call) {
      if (isBusy.value) return undefined;
      [isBusy.value, error.value] = [true, null];
      const result = await call();
      [isBusy.value, error.value] = [false, result.ok ? null : result.error];
      return result.ok ? result.value : undefined;
    },
  };
}

export function useWork(): Work {
  return useMemo(lastingWork, []);
}
