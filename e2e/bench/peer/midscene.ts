import { fork } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Attempt, Contender } from "./contender.ts";
import type { Mode, Reply, Request } from "./midscene-process.ts";

/** The default of `waitAfterAction`, which Midscene's agent sleeps between an action and its next look. */
const agentWaitMs = 300;
const answerLimitMs = 30_000;

const modes: Record<string, Mode> = {
  midscene: { scrcpy: false, waitAfterTapMs: 0 },
  midsceneScrcpy: { scrcpy: true, waitAfterTapMs: 0 },
  midsceneScrcpyWaiting: { scrcpy: true, waitAfterTapMs: agentWaitMs },
};

interface Options {
  entry: string;
  /** Where it may leave its logs. */
  folder: string;
  serial: string;
  env: NodeJS.ProcessEnv;
}

export function startMidscene({ entry, folder, serial, env }: Options) {
  const child = fork(new URL("midscene-process.ts", import.meta.url), [entry, serial], {
    cwd: folder,
    env,
    stdio: ["ignore", "ignore", "pipe", "ipc"],
  });
  // It logs every adb command there too.
  const warnings: string[] = [];
  createInterface(child.stderr!).on("line", (line) => line.startsWith("dbug") || warnings.push(line));
  const exited = once(child, "close");

  async function ask(request: Request): Promise<Attempt | undefined> {
    if (!child.connected) throw new Error("Its process has ended.");
    child.send(request);
    const [reply] = (await Promise.race([
      once(child, "message", { signal: AbortSignal.timeout(answerLimitMs) }).catch(() => [
        { error: `It gave no answer to "${request.kind}" in ${answerLimitMs / 1000} s.` },
      ]),
      exited.then(([status]) => [{ error: `Its process ended with status ${status}.` }]),
    ])) as [Reply];
    if ("error" in reply) throw new Error([reply.error, ...warnings.splice(0).slice(-20)].join("\n"));
    return reply.attempt;
  }

  const contenders = Object.entries(modes).map(([name, mode]): Contender => ({
    name,
    attach: () => ask({ kind: "attach", ...mode }),
    attempt: async (target) => (await ask({ kind: "attempt", target, ...mode }))!,
    detach: () => ask({ kind: "detach", ...mode }),
  }));
  const stop = async (): Promise<void> => {
    child.kill();
    await exited;
  };
  return { contenders, stop };
}
