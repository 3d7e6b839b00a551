import { signal } from "@preact/signals";
import type { TaplineError } from "../../core/errors.ts";
import type { Profile } from "../../core/profile.ts";
import { settingsTable } from "../../core/settings.ts";
import { call } from "../engine.ts";
import { draft } from "./draft.ts";

const profileName = "default";

export const task = draft("task");
export const maxSteps = draft("maxSteps", String(settingsTable.maxSteps.default));
export const baseUrl = signal("");
export const modelName = signal("");
/** Never a draft: a key is not written to disk. */
export const apiKey = signal("");
export const coordinates = signal<Profile["coordinates"]>("normalized");

export const startError = signal<TaplineError | null>(null);

/** Phones with a run of this form under way. It covers the moment before the session is reported. */
export const claimedPhoneIds = signal<readonly string[]>([]);

export async function loadProfile(): Promise<void> {
  const result = await call("profiles", {});
  const saved = result.ok ? result.value.find(({ name }) => name === profileName) : undefined;
  if (!saved || baseUrl.value || modelName.value) return;
  baseUrl.value = saved.baseUrl;
  modelName.value = saved.model;
  coordinates.value = saved.coordinates;
}

export async function startTask(deviceId: string): Promise<void> {
  startError.value = null;
  claimedPhoneIds.value = [...claimedPhoneIds.value, deviceId];
  const error = await saveAndRun(deviceId);
  if (error) startError.value = error;
  claimedPhoneIds.value = claimedPhoneIds.value.filter((claimed) => claimed !== deviceId);
}

async function saveAndRun(deviceId: string): Promise<TaplineError | null> {
  const saved = await call("save_profile", {
    name: profileName,
    baseUrl: baseUrl.value,
    model: modelName.value,
    // Sent even when empty, so that clearing the field clears the key.
    apiKey: apiKey.value,
    coordinates: coordinates.value,
  });
  if (!saved.ok) return saved.error;
  const run = await call("run_task", {
    deviceIds: [deviceId],
    task: task.value,
    model: profileName,
    limits: { maxSteps: Number(maxSteps.value) },
  });
  return run.ok ? null : run.error;
}
