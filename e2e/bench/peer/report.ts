import type { Figures } from "../part.ts";
import { columns } from "../profile.ts";
import { median } from "../statistics.ts";
import type { Round } from "./course.ts";

/** Times are medians, and the rest are counts of rounds. */
export function summarise(rounds: readonly Round[]) {
  const medianOf = (time: (round: Round) => number) => Math.round(median(rounds.map(time)));
  const count = (check: keyof Round) => rounds.filter((round) => round[check]).length;
  return {
    totalMs: medianOf((round) => round.screenshotMs + round.tapAndScreenshotMs),
    screenshotMs: medianOf((round) => round.screenshotMs),
    tapAndScreenshotMs: medianOf((round) => round.tapAndScreenshotMs),
    rounds: rounds.length,
    landed: count("landed"),
    firstShowsStart: count("firstShowsStart"),
    secondShowsFinishedPage: count("secondShowsFinishedPage"),
  };
}

/** Midscene's time over Tapline's, for those that ran. */
export function speedups(results: Record<string, { totalMs: number }>): Figures {
  const rivals = { peerSpeedup: results.midscene, peerSpeedupScrcpy: results.midsceneScrcpyWaiting };
  return Object.fromEntries(
    columns.flatMap(({ suffix }) => {
      const ours = results[`tapline${suffix}`];
      return Object.entries(rivals).flatMap(([key, theirs]) =>
        ours && theirs ? [[key + suffix, theirs.totalMs / ours.totalMs]] : [],
      );
    }),
  );
}
