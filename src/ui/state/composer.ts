import { signal } from "@preact/signals";
import type { TaplineError } from "../../core/errors.ts";
import type { SessionSummary } from "../../core/records.ts";
import { settingsTable } from "../../core/settings.ts";
import { call } from "../engine.ts";
import { saveProfile } from "../models/profiles.ts";
import { draft } from "./draft.ts";
import { control } from "./sessions.ts";

export const task = draft("task");
export const maxSteps = draft("maxSteps", String(settingsTable.maxSteps.default));
/** Empty, like 0, is no budget. */
export const maxTokens = draft("maxTokens");

export const startError = signal<TaplineError | null>(null);

/** Phones with a run of this form under way. It covers the moment before the session is reported. */
export const claimedPhoneIds = signal<readonly string[]>([]);
const lastStartedPhoneId = signal<string | null>(null);

export async function startTask(deviceId: string): Promise<void> {
  startError.value = null;
  claimedPhoneIds.value = [...claimedPhoneIds.value, deviceId];
  const model = await saveProfile();
  if (model !== undefined) {
    lastStartedPhoneId.value = deviceId;
    const limits = { maxSteps: Number(maxSteps.value), maxTokens: Number(maxTokens.value) };
    const run = await call("run_task", { deviceIds: [deviceId], task: task.value, model, limits });
    if (!run.ok) startError.value = run.error;
    if (lastStartedPhoneId.value === deviceId) lastStartedPhoneId.value = null;
  }
  claimedPhoneIds.value = claimedPhoneIds.value.filter((claimed) => claimed !== deviceId);
}

/** The form is about the run that it last started. Any other keeps its own model, unless that is what failed. */
export function resumesWithForm({ deviceIds, pauseReason }: SessionSummary): boolean {
  const code = pauseReason?.code;
  const modelFailed = code === "image_delivery_unavailable" || Boolean(code?.startsWith("model_"));
  return modelFailed || deviceIds.some((deviceId) => deviceId === lastStartedPhoneId.value);
}

export async function resume(session: SessionSummary): Promise<void> {
  const { sessionId } = session;
  if (!resumesWithForm(session)) return control("resume", { sessionId });
  const model = await saveProfile();
  if (model !== undefined) await control("resume", { sessionId, model });
}
