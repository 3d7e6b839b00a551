import { ignoreErrors } from "../core/async/abort.ts";

/** Closes a socket when the work on it ends or the signal aborts, whichever comes first. */
export async function closeAfter<Value>(
  close: () => unknown,
  signal: AbortSignal,
  work: () => Promise<Value>,
): Promise<Value> {
  const stop = (): void => void ignoreErrors(close);
  if (signal.aborted) stop();
  signal.addEventListener("abort", stop);
  try {
    return await work();
  } finally {
    signal.removeEventListener("abort", stop);
    stop();
  }
}
