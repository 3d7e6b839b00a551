import { computed, signal } from "@preact/signals";
import type { grantableClasses } from "../../core/records/approval.ts";
import type { TaplineError } from "../../core/messages/errors.ts";
import type { SessionSummary } from "../../core/records/records.ts";
import { redactText, secretPattern } from "../../core/records/redaction.ts";
import { settingsTable } from "../../core/settings.ts";
import { call } from "../engine.ts";
import { isBeingEdited } from "../models/editor.ts";
import { saveProfile } from "../models/profiles.ts";
import { outputFor } from "../task/columns.ts";
import { draft } from "./draft.ts";
import { runSideBySide } from "./groups.ts";
import { isOnline } from "./phones.ts";
import { activeSessions, control, sessionOn } from "./sessions.ts";

export const task = draft("task");
/** The names of the columns of the task's data, as they were typed. */
export const columns = draft("columns");
/** One per line. */
export const criteria = draft("criteria");
export const criteriaLines = computed(() =>
  criteria.value
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean),
);
/** Never stored, and cleared by Start: the person allows these for one task. */
export const allowed = signal<(typeof grantableClasses)[number][]>([]);
export const askEveryStep = signal(false);

export function takePolicy(): { allow: typeof allowed.value; askEveryStep: boolean } {
  const allow = allowed.value;
  allowed.value = [];
  return { allow, askEveryStep: askEveryStep.value };
}

export const maxSteps = draft("maxSteps", String(settingsTable.maxSteps.default));
/** Empty, like 0, is no budget. */
export const maxTokens = draft("maxTokens");

/** The drafts are stored, and the task that held a password is still in its box. */
export function redactDrafts(secret: string): void {
  for (const text of [task, columns, criteria]) text.value = redactText(text.value, [secretPattern(secret)]);
}

/** With several phones: one session across them all, or a session on each. */
export const sharing = signal<"across" | "each">("across");

export const startError = signal<TaplineError | null>(null);

/** Phones on which this form has started a run whose session is not reported yet. */
export const claimedPhoneIds = signal<readonly string[]>([]);
activeSessions.subscribe(() => {
  if (claimedPhoneIds.value.some(sessionOn))
    claimedPhoneIds.value = claimedPhoneIds.value.filter((deviceId) => !sessionOn(deviceId));
});
const lastStartedPhoneIds = signal<readonly string[]>([]);

export async function startTask(deviceIds: string[]): Promise<void> {
  const isSideBySide = deviceIds.length > 1 && sharing.value === "each";
  startError.value = null;
  claimedPhoneIds.value = [...claimedPhoneIds.value, ...deviceIds];
  const model = await saveProfile();
  if (model !== undefined) {
    isBeingEdited.value = false;
    lastStartedPhoneIds.value = deviceIds;
    const limits = { maxSteps: Number(maxSteps.value), maxTokens: Number(maxTokens.value) };
    const args = {
      deviceIds,
      task: task.value,
      successCriteria: criteriaLines.value,
      model,
      limits,
      ...takePolicy(),
      ...outputFor(columns.value),
    };
    if (isSideBySide) await runSideBySide(args.task, args);
    else {
      const run = await call("run_task", args);
      if (!run.ok) startError.value = run.error;
    }
    if (lastStartedPhoneIds.value === deviceIds) lastStartedPhoneIds.value = [];
  }
  claimedPhoneIds.value = claimedPhoneIds.value.filter((claimed) => !deviceIds.includes(claimed));
}

/** The form is about the run that it last started. Any other keeps its own model, unless that is what failed. */
export function resumesWithForm(session: SessionSummary): boolean {
  const { deviceIds, status, model, flow } = session;
  if (model === null) return false;
  // The profile's key may have been lost in a reload or a restart of the worker.
  if (status === "interrupted") return !flow;
  return modelFailed(session) || deviceIds.some((deviceId) => lastStartedPhoneIds.value.includes(deviceId));
}

export function modelFailed({ pauseReason }: SessionSummary): boolean {
  const code = pauseReason?.code;
  return code === "image_delivery_unavailable" || Boolean(code?.startsWith("model_"));
}

export function resumeBlocker({ status, deviceIds }: SessionSummary): "needsPhone" | "phoneBusy" | null {
  if (status !== "interrupted") return null;
  if (!deviceIds.every(isOnline)) return "needsPhone";
  return deviceIds.some(sessionOn) ? "phoneBusy" : null;
}

/** Keeps a double click from resuming an interrupted session twice. */
const resumingIds = new Set<string>();

export async function resume(session: SessionSummary): Promise<void> {
  const { sessionId } = session;
  if (resumingIds.has(sessionId)) return;
  resumingIds.add(sessionId);
  if (resumesWithForm(session)) {
    const model = await saveProfile();
    if (model !== undefined) await control("resume", { sessionId, model });
  } else await control("resume", { sessionId });
  resumingIds.delete(sessionId);
}
