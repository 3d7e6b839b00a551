import { signal } from "@preact/signals";
import { proxy, transfer, wrap } from "comlink";
import { deferred } from "../core/abort.ts";
import type { PersonInput } from "../core/device.ts";
import { Emitter } from "../core/emitter.ts";
import { fault, isNamed, toFault, type Result, type TaplineError } from "../core/errors.ts";
import type { CommandArguments, CommandName, CommandValue, EngineApi, EngineEvent } from "../engine/api.ts";
import { pageRelay } from "./relay.ts";

/** Set when the worker never started. Every call then fails with it. */
export const engineError = signal<TaplineError | null>(null);

const events = new Emitter<EngineEvent>();
const started = startWorker();

type Remote = ReturnType<typeof wrap<EngineApi>>;

// The remote is boxed because a comlink proxy is not safe to resolve a promise with.
async function startWorker(): Promise<{ remote: Remote } | null> {
  try {
    const worker = new Worker(new URL("../../workers/engine.ts", import.meta.url), { type: "module" });
    const remote = wrap<EngineApi>(worker);
    // Only an error before the first answer means that it is dead. Later ones leave it running.
    const failed = deferred<false>();
    worker.addEventListener("error", () => failed.resolve(false));
    void remote.useRelay(proxy(pageRelay));
    const answered = remote.subscribe(proxy((event) => events.emit(event))).then(() => true);
    if (await Promise.race([answered, failed.promise])) return { remote };
  } catch (error) {
    console.error(error);
  }
  engineError.value = fault("engine.dead").toJSON();
  return null;
}

/** Comlink would wait for ever on a dead worker, and rejects what it cannot clone. */
async function ask<Value>(request: (remote: Remote) => Promise<Result<Value>>): Promise<Result<Value>> {
  const engine = await started;
  if (!engine) return { ok: false, error: fault("engine.dead").toJSON() };
  try {
    return await request(engine.remote);
  } catch (error) {
    const cause = isNamed(error, "DataCloneError")
      ? fault("call.arguments", { problem: "they must be plain JSON" })
      : toFault(error);
    return { ok: false, error: cause.toJSON() };
  }
}

export function subscribe(listener: (event: EngineEvent) => void): void {
  events.on(listener);
}

export function callAsScript(name: unknown, args?: unknown): Promise<Result<unknown>> {
  return ask((remote) => remote.callAsScript(name, args));
}

export function call<Name extends CommandName>(
  name: Name,
  args: CommandArguments<Name>,
): Promise<Result<CommandValue<Name>>> {
  return ask((remote) => remote.callAsPerson(name, args)) as Promise<Result<CommandValue<Name>>>;
}

export function sendInput(deviceId: string, input: PersonInput): Promise<Result<void>> {
  return ask((remote) => remote.sendInput(deviceId, input));
}

export function screenshot(observationId: string): Promise<Result<Blob | undefined>> {
  return ask((remote) => remote.screenshot(observationId));
}

/** Hands the canvas to the engine for good. Returns the function that stops the drawing. */
export function attachView(deviceId: string, canvas: HTMLCanvasElement): () => void {
  const surface = canvas.transferControlToOffscreen();
  const viewId = started.then((engine) => engine?.remote.attachView(deviceId, transfer(surface, [surface])));
  return () => {
    void Promise.all([started, viewId]).then(([engine, id]) =>
      id === undefined ? undefined : engine?.remote.detachView(id),
    );
  };
}
