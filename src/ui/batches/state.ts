import { signal } from "@preact/signals";
import type { BatchSummary } from "../../core/records/batch.ts";
import type { Result, TaplineError } from "../../core/messages/errors.ts";
import type { FlowSummary } from "../../core/records/flow-records.ts";
import { call, onEngineLost, subscribe } from "../engine.ts";

/** Newest first. Each is null while it loads. */
export const batches = signal<BatchSummary[] | null>(null);
export const flows = signal<FlowSummary[] | null>(null);
export const loadError = signal<TaplineError | null>(null);

let eventsSeen = 0;

subscribe((event) => {
  if (event.type !== "batch") return;
  eventsSeen++;
  if (!batches.value) return;
  const others = batches.value.filter(({ batchId }) => batchId !== event.batch.batchId);
  batches.value = [event.batch, ...others].sort((a, b) => b.createdAt - a.createdAt);
});
onEngineLost(() => void Promise.all([loadBatches(), loadFlows()]));

export async function loadBatches(): Promise<void> {
  const seenBefore = eventsSeen;
  const result = await call("list_batches", {});
  // An event that came meanwhile may be newer than this answer.
  if (eventsSeen !== seenBefore) return loadBatches();
  loadError.value = result.ok ? null : result.error;
  if (result.ok) batches.value = result.value;
}

export async function loadFlows(): Promise<void> {
  const result = await call("list_flows", {});
  if (result.ok) flows.value = result.value;
  else loadError.value = result.error;
}

export function hasSecrets(flow: FlowSummary | undefined, typed: Readonly<Record<string, string>>): boolean {
  const given = [...(flow?.enteredSecrets ?? []), ...Object.keys(typed).filter((name) => typed[name])];
  return flow?.parameters.every(({ name, secret }) => !secret || given.includes(name)) ?? true;
}

/** Hands the engine the secrets that were typed, and then starts. An empty field keeps what the engine holds. */
export async function withSecrets<Value>(
  flow: FlowSummary | undefined,
  typed: Readonly<Record<string, string>>,
  start: () => Promise<Result<Value>>,
): Promise<Result<Value>> {
  const entries = Object.entries(typed).filter(([, value]) => value !== "");
  if (flow && entries.length > 0) {
    const entered = await call("enter_secrets", { flowId: flow.flowId, values: Object.fromEntries(entries) });
    if (!entered.ok) return entered;
    await loadFlows();
  }
  return start();
}
