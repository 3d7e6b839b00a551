import { signal } from "@preact/signals";
import type { SelfTest } from "../../core/doctor.ts";
import type { Result } from "../../core/messages/errors.ts";
import { call } from "../engine.ts";

/** Each phone's latest self-test. It is kept while the person looks at its session. */
export const selfTests = signal<Readonly<Record<string, Result<SelfTest> | "running" | undefined>>>({});

export async function runSelfTest(deviceId: string, touch: boolean): Promise<void> {
  selfTests.value = { ...selfTests.value, [deviceId]: "running" };
  const result = await call("self_test", { deviceId, touch });
  selfTests.value = { ...selfTests.value, [deviceId]: result };
}
