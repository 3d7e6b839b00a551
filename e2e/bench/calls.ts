import { spawn } from "node:child_process";
import { once } from "node:events";
import { json } from "node:stream/consumers";
import type { JsonTestResults } from "vitest/node";
import type { CallRow } from "./call-rows.ts";
import type { Bench, Figures } from "./part.ts";
import { median } from "./statistics.ts";

interface Play {
  id: string;
  side: "release" | "today";
  calls: number;
}

const defaultSeeds = 3;
const longList = "list-members";

/** Says what the actions allow, and nothing of any model: the solutions are written out in src/eval/testing/shortest. */
export async function measureCalls({ choice, findings }: Bench): Promise<Figures> {
  const seeds = choice.repeats ?? defaultSeeds;
  const plays = await playSolutions(seeds);
  const rows = [...new Set(plays.map(({ id }) => id))].map((task): CallRow => {
    const own = plays.filter(({ id }) => id === task);
    const mean = (side: Play["side"]): number =>
      sum(own.filter((play) => play.side === side).map(({ calls }) => calls)) / seeds;
    return { task, release: mean("release"), today: mean("today") };
  });
  findings.calls.push(...rows);
  const total = (some: CallRow[], side: Play["side"]): number => sum(some.map((row) => row[side]));
  const speedup = (some: CallRow[]): number => total(some, "release") / total(some, "today");
  return {
    callSpeedup: speedup(rows),
    callSpeedupWithoutLongList: speedup(rows.filter(({ task }) => task !== longList)),
    callSpeedupMedian: median(rows.map((row) => speedup([row]))),
    callsFirstRelease: total(rows, "release"),
    callsToday: total(rows, "today"),
  };
}

/** Simulated time needs Vitest, so the test that plays the solutions is run, and its report is read. */
async function playSolutions(seeds: number): Promise<Play[]> {
  const vitest = spawn(
    process.execPath,
    ["node_modules/vitest/vitest.mjs", "run", "src/eval/shortest.test.ts", "--reporter=json", "--silent"],
    { env: { ...process.env, TAPLINE_SUITE_SEEDS: String(seeds) }, stdio: ["ignore", "pipe", "inherit"] },
  );
  const [report] = await Promise.all([
    json(vitest.stdout) as Promise<JsonTestResults>,
    once(vitest, "close"),
  ]);
  const tests = report.testResults.flatMap(({ assertionResults }) => assertionResults);
  if (vitest.exitCode !== 0) {
    const failed = tests.find(({ status }) => status === "failed");
    throw new Error(failed ? `${failed.fullName}: ${failed.failureMessages?.[0]}` : "Vitest failed.");
  }
  return tests.flatMap(({ meta }) => ("calls" in meta ? (meta as Play) : []));
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
