import { transfer } from "comlink";
import type { PageRelay } from "../engine/api.ts";

const running = new Map<number, AbortController>();

/** Makes the requests that Chrome allows a page but not a worker. The engine hangs up on each when it is done. */
export const pageRelay: PageRelay = {
  async send(id, url, init) {
    const hangUp = new AbortController();
    running.set(id, hangUp);
    const { type, status, headers, body } = await fetch(url, { ...init, signal: hangUp.signal });
    return transfer({ type, status, headers: [...headers], body }, body ? [body] : []);
  },
  abort(id) {
    running.get(id)?.abort();
    running.delete(id);
    return Promise.resolve();
  },
};

/** For an engine that died: its requests would run on, and the next engine uses the same ids. */
export function hangUpAll(): void {
  for (const hangUp of running.values()) hangUp.abort();
  running.clear();
}
