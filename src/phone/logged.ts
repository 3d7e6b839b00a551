import { diagnostics } from "../core/async/diagnostic-log.ts";
import { describeCause } from "../core/messages/causes.ts";

/** Runs the work, and adds its duration and its result or failure to the diagnostic log. */
export async function logged<Value>(
  source: string,
  subject: string,
  work: () => Promise<Value>,
  describe: (value: Value) => string = () => "done",
): Promise<Value> {
  const startedAt = performance.now();
  const log = (result: string): void =>
    diagnostics.add(source, `${subject}: ${result} (${Math.round(performance.now() - startedAt)} ms)`);
  try {
    const value = await work();
    log(describe(value));
    return value;
  } catch (error) {
    log(describeCause(error));
    throw error;
  }
}
