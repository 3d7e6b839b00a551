import type { Timings } from "./in-worker/difference.ts";
import type { Stage } from "./stage.ts";
import { median } from "./statistics.ts";

export async function measureDifference(stage: Stage): Promise<Record<string, number>> {
  await stage.inject("difference.ts");
  const timings = await stage.engine.evaluate<Timings>("timeDifferences()");
  const [theirs, ours, atFullSize] = [
    median(timings.pixelmatch),
    median(timings.video),
    median(timings.fullSize),
  ];
  return {
    diffSpeedup: theirs / ours,
    diffMs: ours,
    diffFullSizeMs: atFullSize,
    diffFullSizeSpeedup: theirs / atFullSize,
    diffScrolledMs: median(timings.scrolled),
    pixelmatchMs: theirs,
  };
}
