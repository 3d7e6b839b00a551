type Target = { atLeast: number } | { atMost: number };

export const targets: Record<string, Target> = {
  stepSpeedup: { atLeast: 6 },
  stepSpeedupVisionOnly: { atLeast: 2.5 },
  earlySettles: { atMost: 0 },
  diffSpeedup: { atLeast: 5 },
  unicodeSpeedup: { atLeast: 6 },
  replaySpeedup: { atLeast: 3 },
  heapGrowth: { atMost: 1.5 },
};

/** The figures that have a target come first, each with whether it holds. */
export function describeFigures(figures: Record<string, number>): string {
  const line = (name: string, remark = ""): string =>
    `${name.padEnd(32)}${String(figures[name]).padStart(10)}   ${remark}`.trimEnd();
  const judged = Object.entries(targets).flatMap(([name, target]) => {
    const figure = figures[name];
    if (figure === undefined) return [];
    const [holds, wanted] =
      "atLeast" in target
        ? [figure >= target.atLeast, `${target.atLeast} or more`]
        : [figure <= target.atMost, `${target.atMost} or less`];
    return line(name, `${holds ? "holds " : "MISSED"}  ${wanted}`);
  });
  const others = Object.keys(figures).filter((name) => !(name in targets));
  return [...judged, "", ...others.map((name) => line(name))].join("\n");
}
