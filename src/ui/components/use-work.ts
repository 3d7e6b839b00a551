import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Result, TaplineError } from "../../core/messages/errors.ts";

interface Work {
  readonly isBusy: boolean;
  readonly error: TaplineError | null;
  clear: () => void;
  /** Returns the value, or undefined once the error is shown. While one call is under way, another is not made. */
  run: <Value>(call: () => Promise<Result<Value>>) => Promise<Value | undefined>;
}

/** Tracks calls to the engine. Made outside a component, it lasts while the person looks at another page. */
export function createWork(): Work {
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
      isBusy.value = true;
      error.value = null;
      const result = await call();
      isBusy.value = false;
      if (result.ok) return result.value;
      // Cancelling is the person's own choice, so it is not shown as an error.
      if (result.error.code !== "cancelled") error.value = result.error;
      return undefined;
    },
  };
}

/** Tracks one control's calls to the engine, so that an error shows beside that control. */
export function useWork(): Work {
  return useMemo(createWork, []);
}
