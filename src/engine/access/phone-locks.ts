import { ignoreErrors } from "../../core/async/abort.ts";
import type { Clock } from "../../core/async/clock.ts";
import { withoutPort } from "../../phone/identify.ts";
import type { Locks, Release } from "../locks.ts";

interface Deps {
  locks: Locks;
  clock: Clock;
}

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
  deps: Deps,
): Promise<Release | undefined> {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), waitMs);
  const signal = AbortSignal.any([stopped, deadline.signal]);
  const copies = copiesPrefix + withoutPort(identity);
  let own: Release | undefined;
  let shared: Release | undefined;
  try {
    own = await deps.locks.tryAcquire(phonePrefix + identity, { signal });
    if (own)
      shared = await (withoutPort(identity) === identity
        ? lockOnceFree(copies, signal, deps)
        : deps.locks.tryAcquire(copies, { mode: "shared", signal }));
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

/** It does not stand in line, where it would hold up every copy that is free. */
async function lockOnceFree(
  name: string,
  signal: AbortSignal,
  { locks, clock }: Deps,
): Promise<Release | undefined> {
  for (;;) {
    const release = await locks.tryAcquire(name, { ifAvailable: true });
    if (release || signal.aborted) return release;
    await ignoreErrors(() => clock.sleep(copiesPollMs, signal));
  }
}
