import { signal } from "@preact/signals";
import { transfer, type Remote } from "comlink";
import { deferred } from "../core/async/abort.ts";
import type { PersonInput } from "../core/device.ts";
import { Emitter } from "../core/async/emitter.ts";
import {
  createError,
  isNamed,
  toCodedError,
  type Result,
  type TaplineError,
} from "../core/messages/errors.ts";
import type {
  CommandArguments,
  CommandName,
  CommandValue,
  EngineApi,
  EngineEvent,
  Video,
} from "../engine/api.ts";
import { startWorker, type EngineWorker } from "./engine-worker.ts";
import { isFramed } from "./shell/framed.ts";

/** Set when no worker could be started. Every call then fails with it. */
export const engineError = signal<TaplineError | null>(null);

/** A worker that dies as often as this within a minute would only die again. */
const maxDeaths = 4;
let recentDeaths: number[] = [];

const events = new Emitter<EngineEvent>();
const losses = new Emitter();
const callsInFlight = new Set<(result: Result<never>) => void>();
let started = start();

async function start(): Promise<EngineWorker | null> {
  const engine =
    !isFramed && recentDeaths.length < maxDeaths
      ? await startWorker({ onEvent: (event) => events.emit(event), onDeath: replaceWorker })
      : null;
  if (!engine) engineError.value = createError("engine.dead").toJSON();
  return engine;
}

function replaceWorker(): void {
  const now = performance.now();
  recentDeaths = [...recentDeaths.filter((time) => now - time < 60_000), now];
  const error = createError("engine.lost").withState("outcome_unknown").toJSON();
  for (const settle of callsInFlight) settle({ ok: false, error });
  callsInFlight.clear();
  started = start();
  losses.emit();
}

/** Comlink would wait for ever on a dead worker, and rejects what it cannot clone. */
async function ask<Value>(
  request: (remote: Remote<EngineApi>) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  const engine = await started;
  if (!engine) return { ok: false, error: createError("engine.dead").toJSON() };
  const answer = deferred<Result<Value>>();
  callsInFlight.add(answer.resolve);
  try {
    return await Promise.race([request(engine.remote), answer.promise]);
  } catch (error) {
    const cause = isNamed(error, "DataCloneError")
      ? createError("call.arguments", { problem: "they must be plain JSON" }).toJSON()
      : toCodedError(error).toJSON();
    return { ok: false, error: cause };
  } finally {
    callsInFlight.delete(answer.resolve);
  }
}

/** The worker died, and all that it held in memory is gone. Calls from now on go to a new one. */
export function onEngineLost(listener: () => void): void {
  losses.on(listener);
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

export function sendInput(deviceId: string, input: PersonInput): Promise<Result<string | undefined>> {
  return ask((remote) => remote.sendInput(deviceId, input));
}

export function captureScreen(deviceId: string): Promise<Result<Blob>> {
  return ask((remote) => remote.captureScreen(deviceId));
}

export function startVideo(deviceId: string): Promise<Result<void>> {
  return ask((remote) => remote.startVideo(deviceId));
}

export function stopVideo(deviceId: string): Promise<Result<Video>> {
  return ask((remote) => remote.stopVideo(deviceId));
}

export function screenshot(observationId: string): Promise<Result<Blob | undefined>> {
  return ask((remote) => remote.screenshot(observationId));
}

/** Transfers the canvas to the engine, which cannot be undone. Returns the function that stops the drawing. */
export function attachView(deviceId: string, canvas: HTMLCanvasElement): () => void {
  const surface = canvas.transferControlToOffscreen();
  // A view id is valid only in the worker that made it.
  const owner = started;
  const viewId = owner.then((engine) => engine?.remote.attachView(deviceId, transfer(surface, [surface])));
  return () => {
    void Promise.all([owner, viewId]).then(([engine, id]) =>
      id === undefined ? undefined : engine?.remote.detachView(id),
    );
  };
}
