import { computed, signal } from "@preact/signals";
import type { Result, TaplineError } from "../../core/messages/errors.ts";
import type { EvalReport, TaskKind } from "../../core/eval.ts";
import type { CommandArguments } from "../../engine/api.ts";
import { call } from "../engine.ts";
import { keepAwakeWhile } from "../state/wake-lock.ts";

/** Null while they load. */
export const suiteTasks = signal<{ id: string; kind: TaskKind; maxSteps: number }[] | null>(null);
export const evalReport = signal<EvalReport | null>(null);
export const evalError = signal<TaplineError | null>(null);
export const isRunning = computed(() => evalReport.value?.status === "running");

/** A script may have started the suite, so the engine is asked. */
export async function loadEval(): Promise<void> {
  const tasks = await call("eval_tasks", {});
  evalError.value = tasks.ok ? null : tasks.error;
  if (tasks.ok) suiteTasks.value = tasks.value;
  await follow(await call("eval_report", {}));
}

export async function startEval(args: CommandArguments<"start_profile_eval">): Promise<void> {
  evalError.value = null;
  const started = await call("start_profile_eval", args);
  if (started.ok) await follow(started);
  // After a double click, or a script's start, that run is shown.
  else if (started.error.messageKey === "eval.running") await loadEval();
  else evalError.value = started.error;
}

export function stopEval(): void {
  void call("stop_eval", {});
}

async function follow(first: Result<EvalReport | null>): Promise<void> {
  let latest = first;
  while (latest.ok && latest.value) {
    evalReport.value = latest.value;
    if (latest.value.status !== "running") return;
    latest = await call("eval_report", { after: latest.value.revision });
  }
  // The engine was lost, and what it had judged is kept.
  if (!latest.ok && evalReport.value?.status === "running")
    evalReport.value = { ...evalReport.value, status: "failed", error: latest.error, current: null };
}

// The suite takes long enough for a computer to fall asleep.
keepAwakeWhile(() => isRunning.value);
