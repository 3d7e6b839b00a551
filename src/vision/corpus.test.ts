import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { corpusFolder, missingCorpus, missingProgram } from "../../e2e/support/needs.ts";
import { isBlack, looksUnloaded } from "./blank.ts";
import { changedRegions, isFading, isNewPage } from "./difference.ts";
import { gridFromRgba, type LumaGrid } from "./luma-grid.ts";
import { readPicture, readRecording, throughH264 } from "./testing/media.ts";
import { asStream, Playback } from "./testing/playback.ts";

type Interval = [number, number];
type Entry =
  | {
      kind: "recording";
      file: string;
      note: string;
      expect: {
        duration_s: number;
        size: Interval;
        still_intervals_s: Interval[];
        moving_intervals_s: Interval[];
      };
    }
  | { kind: "before-after"; before: string; after: string; expect: { changed: boolean } }
  | { kind: "still"; file: string; expect: { all_black?: boolean } };

const inCorpus = (file: string) => join(corpusFolder, "motion", file);
const manifest = inCorpus("manifest.json");
const entries: Entry[] = existsSync(manifest) ? JSON.parse(readFileSync(manifest, "utf8")).files : [];
const inMs = (intervals: Interval[]) => intervals.map(([from, to]) => [from * 1000, to * 1000] as const);
/** The labels were measured at ten frames a second. */
const labelStepMs = 100;

/** Intervals one step apart are one movement. */
function joined(intervals: (readonly [number, number])[]) {
  const movements: Interval[] = [];
  for (const [from, to] of intervals) {
    const last = movements.at(-1);
    if (last && Math.round(from - last[1]) <= labelStepMs) last[1] = to;
    else movements.push([from, to]);
  }
  return movements;
}

const screenshots = new Map<string, ReturnType<typeof readPicture> & { grid: LumaGrid }>();

/** Most pictures are in several pairs. */
function screenshot(file: string) {
  if (!screenshots.has(file)) {
    const { data, size } = readPicture(inCorpus(file));
    screenshots.set(file, { data, size, grid: gridFromRgba(data, size) });
  }
  return screenshots.get(file)!;
}

function corpusTest(name: string, needsFfmpeg: boolean, body: () => void) {
  test(name, (context) => {
    const reason = missingCorpus() || (needsFfmpeg ? missingProgram("ffmpeg") : "");
    context.skip(reason !== "", reason);
    body();
  });
}

corpusTest("the manifest lists recordings, pairs and stills", false, () => {
  expect(new Set(entries.map(({ kind }) => kind))).toEqual(new Set(["recording", "before-after", "still"]));
});

for (const { file, note, expect: labels } of entries.filter((entry) => entry.kind === "recording")) {
  corpusTest(`${file} settles when it is still, and never while it moves`, true, () => {
    const frames = readRecording(inCorpus(file), { width: labels.size[0], height: labels.size[1] });
    const endMs = labels.duration_s * 1000;
    const stream = [...asStream([...frames, { ...frames.at(-1)!, shownAt: endMs }])];
    const play = () => new Playback(stream.values(), "stream");
    const [moving, still] = [inMs(labels.moving_intervals_s), inMs(labels.still_intervals_s)];

    for (const [from, to] of joined(moving)) {
      const result = play().settle(Math.max(1, from - labelStepMs), { limitMs: endMs });
      expect.soft(result.changed, `an action at ${from} ms changed the screen`).toBe(true);
      expect.soft(result.at, `an action at ${from} ms is followed to its end`).toBeGreaterThanOrEqual(to);
      const during = moving.filter(([start, end]) => result.at > start + labelStepMs && result.at < end);
      expect.soft(during, `settled at ${result.at} ms`).toEqual([]);
    }

    for (const [from, to] of still) {
      const result = play().settle(from + labelStepMs, { expectsChange: false });
      expect.soft(result.at, `still from ${from} ms`).toBeLessThanOrEqual(Math.min(to, from + 500));
    }

    const blanks = still.filter(([from, to]) => looksUnloaded(play().playUntil((from + to) / 2).latest.grid));
    expect(blanks.length > 0, "stays blank, as its note says").toBe(note.includes("blank"));
    for (const [from, to] of blanks) {
      expect(play().settle(from - 2 * labelStepMs, { limitMs: endMs }).at).toBeGreaterThan(to);
    }
  });
}

for (const { before, after, expect: labels } of entries.filter((entry) => entry.kind === "before-after")) {
  corpusTest(`${before} to ${after} differs by its content, not by the codec`, true, () => {
    const [a, b] = [screenshot(before), screenshot(after)];
    expect(changedRegions(a.grid, b.grid).length > 0).toBe(labels.changed);
    expect([a.grid, b.grid].some(isBlack)).toBe(false);

    // The second picture starts as a predicted frame, is refined, and is then a key frame.
    const [first, second, arrived, ...repeats] = throughH264(
      [a, a, b, b, b, b].map(({ data }) => data),
      a.size,
    );
    expect(isNewPage(second!, arrived!, [])).toBe(labels.changed);
    for (const [one, other] of [[first, second], ...repeats.map((repeat) => [arrived, repeat])]) {
      expect(changedRegions(one!, other!).map(({ bounds }) => bounds)).toEqual([]);
      expect(isFading(one!, other!, [])).toBe(false);
    }
  });
}

for (const { file, expect: labels } of entries.filter((entry) => entry.kind === "still")) {
  corpusTest(`${file} is black or not as labelled, as a screenshot and as video`, true, () => {
    const { data, size, grid } = screenshot(file);
    expect(isBlack(grid)).toBe(labels.all_black ?? false);
    expect(throughH264([data], size).map(isBlack)).toEqual([labels.all_black ?? false]);
  });
}
