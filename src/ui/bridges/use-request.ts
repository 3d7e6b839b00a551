import { useSignal } from "@preact/signals";
import type { Result, TaplineError } from "../../core/messages/errors.ts";

interface Request {
  isBusy: boolean;
  error: TaplineError | null;
  /** Gives whether it worked. A second one is dropped while the first is under way. */
  send: (request: () => Promise<Result<unknown>>) => Promise<boolean>;
}

/** One control's call to the engine, so that its error shows beside it. */
export function useRequest(): Request {
  const isBusy = useSignal(false);
  const error = useSignal<TaplineError | null>(null);
  return {
    isBusy: isBusy.value,
    error: error.value,
    async send(request) {
      if (isBusy.value) return false;
      [isBusy.value, error.value] = [true, null];
      const result = await request();
      // The person's own Cancel is no failure.
      [isBusy.value, error.value] = [
        false,
        result.ok || result.error.code === "cancelled" ? null : result.error,
      ];
      return result.ok;
    },
  };
}
