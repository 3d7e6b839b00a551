import type { EffectClass } from "../../core/records/approval.ts";
import { dumpDatabase } from "../../store/testing/database-dump.ts";
import { eventually, type DemoEngine } from "./demo-engine.ts";

export const endpointOf = ({ baseUrl }: { baseUrl: string }) => ({ baseUrl, model: "stand-in" });

/** Starts a task as the page's Start button does, and resolves at the end of the run. */
export function runTask(
  { person, model }: DemoEngine,
  deviceId: string,
  task: string,
  allow: EffectClass[] = [],
) {
  return person.call("run_task", { deviceIds: [deviceId], task, model: endpointOf(model), allow });
}

/** Waits until a session is paused, and gives it. */
export function nextPause({ person }: DemoEngine) {
  return eventually(async () => {
    const paused = (await person.call("list_sessions", {})).find(({ status }) => status === "paused");
    if (!paused) throw new Error("No session is paused.");
    return { sessionId: paused.sessionId, reason: paused.pauseReason?.message };
  }, 120_000);
}

export async function importFlow({ person }: DemoEngine, yaml: string) {
  return (await person.call("import_flow", { file: new File([yaml], "flow.yaml") })).flowId;
}

/** Everything in the database, as text. */
export const storedText = async () => JSON.stringify(await dumpDatabase());
