import { deferred } from "../../core/async/abort.ts";

const prefix = "tapline-session:";

/** Marks a session as alive for every tab. The browser drops the mark with the tab that holds it. */
export function holdSessionLock(sessionId: string): Promise<() => void> {
  return hold(prefix + sessionId);
}

/** A worker that is killed sends no event. Its lock coming free is the only sign. */
export async function holdLifeLock(): Promise<string | null> {
  if (!("locks" in navigator)) return null;
  const name = `tapline-engine:${crypto.randomUUID()}`;
  await hold(name);
  return name;
}

async function hold(name: string): Promise<() => void> {
  const held = deferred();
  const released = deferred();
  const request = navigator.locks.request(name, () => {
    held.resolve();
    return released.promise;
  });
  await Promise.race([held.promise, request]);
  return released.resolve;
}

export async function aliveSessionIds(): Promise<Set<string>> {
  // An insecure origin has no locks, and cannot run a session either.
  const { held = [] } = "locks" in navigator ? await navigator.locks.query() : {};
  return new Set(held.flatMap(({ name }) => (name?.startsWith(prefix) ? [name.slice(prefix.length)] : [])));
}
