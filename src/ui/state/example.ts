import { signal } from "@preact/signals";
import { toFault, type TaplineError } from "../../core/errors.ts";
import { call } from "../engine.ts";
import { chosenPhoneId, connect, phones } from "./phones.ts";

export const exampleRunning = signal(false);
export const exampleError = signal<TaplineError | null>(null);

/** Runs a bundled flow on the demo phone, which it connects if need be. */
export async function runExample(load: () => Promise<string>): Promise<void> {
  exampleRunning.value = true;
  exampleError.value = null;
  try {
    const [yaml, deviceId] = await Promise.all([load(), demoPhoneId()]);
    if (deviceId === undefined) return;
    const run = await call("run_flow", { deviceIds: [deviceId], yaml });
    if (!run.ok) exampleError.value = run.error;
  } catch (error) {
    exampleError.value = toFault(error).toJSON();
  } finally {
    exampleRunning.value = false;
  }
}

async function demoPhoneId(): Promise<string | undefined> {
  const online = phones.value.find(({ kind, state }) => kind === "demo" && state === "online");
  return online ? (chosenPhoneId.value = online.deviceId) : connect({ kind: "demo" });
}
