import { signal } from "@preact/signals";
import type { TaplineError } from "../../core/messages/errors.ts";
import { call } from "../engine.ts";
import { chosenPhones, connect } from "./phones.ts";

/** The text of the example that is running. */
export const runningExample = signal<string | null>(null);
export const exampleError = signal<TaplineError | null>(null);

/** Runs a bundled flow on the demo phone, which it connects if need be. */
export async function runExample(yaml: string): Promise<void> {
  runningExample.value = yaml;
  exampleError.value = null;
  const deviceId = await demoPhoneId();
  if (deviceId !== undefined) {
    const run = await call("run_flow", { deviceIds: [deviceId], yaml });
    if (!run.ok) exampleError.value = run.error;
  }
  runningExample.value = null;
}

async function demoPhoneId(): Promise<string | undefined> {
  const chosen = chosenPhones.value.filter(({ kind, state }) => kind === "demo" && state === "online");
  return chosen.length === 1 ? chosen[0]?.deviceId : connect({ kind: "demo" });
}
