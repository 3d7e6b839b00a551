import { signal } from "@preact/signals";
import type { TaplineError } from "../../core/messages/errors.ts";
import { call } from "../engine.ts";
import { registerTools, type ModelContext } from "./register-tools.ts";

const { modelContext } = document as { modelContext?: ModelContext };

export const hasWebMcp = modelContext !== undefined;
export const toolState = signal<"off" | "starting" | "on">("off");
export const toolError = signal<TaplineError | null>(null);

const otherTabs = new BroadcastChannel("tapline-tools");
let registration: AbortController | undefined;

/** Keeps this tab's tools as the person last set them, in any tab. */
export function followToolSwitch(): void {
  // The message carries no value, only that the setting changed, so a script that forges one changes nothing.
  otherTabs.addEventListener("message", () => void followStored());
  void followStored();
}

export async function switchTools(offered: boolean): Promise<void> {
  if (!offered) unregister();
  else if (!registration) toolState.value = "starting";
  const saved = await call("offer_tools", { offered });
  otherTabs.postMessage(null);
  toolError.value = saved.ok ? null : saved.error;
  if (saved.ok) await followStored();
  else unregister();
}

async function followStored(): Promise<void> {
  const stored = await call("tools_offered", {});
  if (!stored.ok) toolError.value = stored.error;
  if (stored.ok && stored.value.offered) await register();
  else unregister();
}

async function register(): Promise<void> {
  if (registration || !modelContext) return;
  const { signal: ended } = (registration = new AbortController());
  toolState.value = "starting";
  const error = await registerTools(modelContext, ended);
  if (ended.aborted) return;
  toolError.value = error;
  if (error) unregister();
  else toolState.value = "on";
}

function unregister(): void {
  registration?.abort();
  registration = undefined;
  toolState.value = "off";
}
