import { deferred } from "../../core/async/abort.ts";
import { createError } from "../../core/messages/errors.ts";

const prefix = "tapline-batch:";

/** Makes this tab the only one that may change the batch, until the function that it gives has resolved. */
export async function claimBatch(batchId: string): Promise<() => Promise<void>> {
  if (!("locks" in navigator)) throw createError("browser.insecure");
  const answered = deferred<boolean>();
  const released = deferred();
  const request = navigator.locks.request(prefix + batchId, { ifAvailable: true }, async (lock) => {
    answered.resolve(lock !== null);
    if (lock) await released.promise;
  });
  if (!(await Promise.race([answered.promise, request]))) throw createError("batch.running");
  return async () => {
    released.resolve();
    await request;
  };
}

export async function claimedBatchIds(): Promise<Set<string>> {
  const { held = [] } = "locks" in navigator ? await navigator.locks.query() : {};
  return new Set(held.flatMap(({ name }) => (name?.startsWith(prefix) ? [name.slice(prefix.length)] : [])));
}
