import { proxy, wrap, type Remote } from "comlink";
import { deferred } from "../core/async/abort.ts";
import type { EngineApi, EngineEvent } from "../engine/api.ts";
import { hangUpAll, pageRelay } from "./relay.ts";

/** The remote is boxed because a comlink proxy is not safe to resolve a promise with. */
export interface EngineWorker {
  remote: Remote<EngineApi>;
}

interface Listeners {
  onEvent: (event: EngineEvent) => void;
  /** Called once, if the worker dies after it has started. */
  onDeath: () => void;
}

/** Null when it could not start. */
export async function startWorker({ onEvent, onDeath }: Listeners): Promise<EngineWorker | null> {
  try {
    const worker = new Worker(new URL("../../workers/engine.ts", import.meta.url), { type: "module" });
    const remote = wrap<EngineApi>(worker);
    let isAlive = true;
    // Only an error before the first answer means that it is dead. Later ones leave it running.
    const failed = deferred<false>();
    worker.addEventListener("error", () => failed.resolve(false));
    void remote.useRelay(proxy(pageRelay));
    // An event that was still on its way would show a dead run as going on.
    void remote.subscribe(
      proxy((event) => {
        if (isAlive) onEvent(event);
      }),
    );
    const lockName = await Promise.race([remote.lifeLock(), failed.promise]);
    if (lockName === false) return null;
    // A worker that is killed sends no event, but the browser frees its lock.
    if (lockName !== null)
      void navigator.locks.request(lockName, () => {
        isAlive = false;
        worker.terminate();
        hangUpAll();
        onDeath();
      });
    return { remote };
  } catch (error) {
    console.error(error);
    return null;
  }
}
