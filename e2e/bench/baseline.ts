import type { Baseline } from "./in-worker/baseline.ts";
import type { Stage, StagedPhone } from "./stage.ts";

/** Lends the phone to the baseline for one call. in-worker/baseline.ts must be injected before the phone starts. */
export async function callBaseline<Name extends keyof Baseline>(
  stage: Stage,
  { deviceId }: StagedPhone,
  name: Name,
  ...args: Parameters<Baseline[Name]>
): Promise<Awaited<ReturnType<Baseline[Name]>>> {
  await stage.script.call("disconnect", { deviceId });
  const value = await stage.engine.evaluate<unknown>(`baseline.${name}(...${JSON.stringify(args)})`);
  await stage.script.call("connect", { kind: "demo" });
  return value as Awaited<ReturnType<Baseline[Name]>>;
}
