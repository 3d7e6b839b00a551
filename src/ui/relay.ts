import { transfer } from "comlink";
import type { PageRelay } from "../engine/api.ts";

const running = new Map<number, AbortController>();

/** Makes the requests that Chrome allows a page but not a worker. The engine closes each one when it is done. */
export const pageRelay: PageRelay = {
  async send(id, url, init) {
    const controller = new AbortController();
    running.set(id, controller);
    const { type, status, headers, body } = await fetch(url, { ...init, signal: controller.signal });
    return transfer({ type, status, headers: [...headers], body }, body ? [body] : []);
  },
  abort(id) {
    running.get(id)?.abort();
    running.delete(id);
    return Promise.resolve();
  },
};

/**
 * Aborts the requests of an engine that died, because they would keep running and the next engine uses the same ids.
 */
export function abortRelayedRequests(): void {
  for (const controller of running.values()) controller.abort();
  running.clear();
}
