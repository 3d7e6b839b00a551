import { deferred, ignoreErrors } from "../../core/async/abort.ts";
import { systemClock } from "../../core/async/clock.ts";
import { withoutPort } from "../../phone/identify.ts";

export type Release = () => Promise<void>;

const phonePrefix = "tapline-phone:";
const copiesPrefix = "tapline-copies:";
const copiesPollMs = 100;

/**
 * Undefined when the time ran out. Copies of one emulator share a second lock, which a phone that is known by no
 * port needs for itself alone: it could be any of them.
 */
export async function lockPhone(
  identity: string,
  waitMs: number,
  stopped: AbortSignal,
): Promise<Release | undefined> {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), waitMs);
  const signal = AbortSignal.any([stopped, deadline.signal]);
  const copies = copiesPrefix + withoutPort(identity);
  let own: Release | undefined;
  let shared: Release | undefined;
  try {
    own = await lock(phonePrefix + identity, { signal });
    if (own)
      shared = await (withoutPort(identity) === identity
        ? lockOnceFree(copies, signal)
        : lock(copies, { mode: "shared", signal }));
  } finally {
    clearTimeout(timer);
    if (!shared) await own?.();
  }
  if (!shared) {
    stopped.throwIfAborted();
    return undefined;
  }
  return async () => {
    await shared();
    await own?.();
  };
}

/** Undefined when it was not available, or the signal aborted. */
export async function lock(name: string, options: LockOptions = {}): Promise<Release | undefined> {
  const [granted, released] = [deferred<boolean>(), deferred()];
  const request = navigator.locks.request(name, options, (held) => {
    granted.resolve(held !== null);
    return held && released.promise;
  });
  try {
    if (!(await Promise.race([granted.promise, request]))) return undefined;
  } catch (error) {
    if (options.signal?.aborted) return undefined;
    throw error;
  }
  return async () => {
    released.resolve();
    await request;
  };
}

/** It does not stand in line, where it would hold up every copy that is free. */
async function lockOnceFree(name: string, signal: AbortSignal): Promise<Release | undefined> {
  for (;;) {
    const release = await lock(name, { ifAvailable: true });
    if (release || signal.aborted) return release;
    await ignoreErrors(() => systemClock.sleep(copiesPollMs, signal));
  }
}
