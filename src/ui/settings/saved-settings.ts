import { signal } from "@preact/signals";
import type { TaplineError } from "../../core/messages/errors.ts";
import { defaultSettings, type Settings } from "../../core/settings.ts";
import { call } from "../engine.ts";
import { maxSteps, maxTokens } from "../state/task-form.ts";
import { draft } from "../state/draft.ts";

export const savedSettings = signal<Settings | null>(null);
export const settingsError = signal<TaplineError | null>(null);

/** Each of the task form's own limits, with the saved value that it last took over. */
const formLimits = (
  [
    ["maxSteps", maxSteps],
    ["maxTokens", maxTokens],
  ] as const
).map(([name, field]) => ({ name, field, taken: draft(`saved.${name}`, String(defaultSettings[name])) }));

export async function loadSettings(): Promise<void> {
  const result = await call("settings", {});
  settingsError.value = result.ok ? null : result.error;
  if (!result.ok) return;
  savedSettings.value = result.value;
  // What was typed into the form is kept until the setting itself changes.
  for (const { name, field, taken } of formLimits) {
    const saved = result.value[name];
    if (taken.value !== String(saved)) {
      taken.value = String(saved);
      field.value = String(saved || "");
    }
  }
}

/** Reads the settings now, and again on each return from another tab. Returns the function that stops this. */
export function followSettings(): () => void {
  const load = (): void => void loadSettings();
  load();
  addEventListener("focus", load);
  return () => removeEventListener("focus", load);
}
