import { describe, expect, test } from "vitest";
import { missingProgram } from "../../e2e/support/needs.ts";
import type { Bounds } from "../core/geometry.ts";
import { changedRegions, isNewPage, isSamePicture } from "./difference.ts";
import { gridFromRgba } from "./luma-grid.ts";
import { cutPatch, thumbnailOf, isSameThumbnail, showsPatch } from "./patch.ts";
import { PixelReader } from "./pixel-reader.ts";
import { blue, Drawing, green, portrait, red } from "./testing/drawing.ts";
import { throughH264 } from "./testing/media.ts";
import { asStream, frameOf, Playback } from "./testing/playback.ts";
import { list } from "./testing/scenes.ts";

const button: Bounds = [300, 400, 390, 440];
const withButton = (colour: readonly [number, number]) => list(0).box(button, 110).tint(button, colour);
const differ = (a: Drawing, b: Drawing) => changedRegions(a.grid(), b.grid()).length > 0;

describe.each([
  { width: 720, height: 1600 },
  { width: 540, height: 1200 },
])("at $width x $height", (size) => {
  test("a dot of 6 dp that turns from green to red counts, wherever the cells fall", () => {
    for (const at of [200, 201, 202]) {
      const dot = (colour: typeof green | typeof red) =>
        new Drawing(size).tint([at, at, at + 6, at + 6], colour);
      expect(differ(dot(green), dot(red))).toBe(true);
    }
  });

  test("a coloured cursor does not count, though its colour spills or is all that shows of it", () => {
    for (const left of [200, 200.6, 201.2, 201.8, 202.4]) {
      const bar: Bounds = [left, 160, left + 2, 181];
      const spilt: Bounds = [left - 1, 159, left + 3, 182];
      expect(differ(new Drawing(size), new Drawing(size).box(bar, 110).tint(spilt, blue))).toBe(false);
      expect(differ(new Drawing(size), new Drawing(size).tint(bar, red))).toBe(false);
    }
  });
});

test("a picture does not stand for one of another colour, and a page can be new by its colour", () => {
  expect(isSamePicture(withButton(green).grid(), withButton(red).grid())).toBe(false);
  expect(isSamePicture(withButton(green).grid(), withButton([104, 76]).grid())).toBe(true);
  expect(isNewPage(withButton(green).grid(), withButton(red).grid(), [])).toBe(false);
  expect(isNewPage(list(0).grid(), list(0).tint([0, 80, 411, 900], red).grid(), [])).toBe(true);
});

test("settling follows a slow change of colour to its end, and reports it", () => {
  const frames = Array.from({ length: 100 }, (_, index) =>
    frameOf(withButton([100, 80 + 2.5 * Math.min(50, index)]), index * 40 - 40),
  );
  const { at, changed } = new Playback(asStream(frames), "stream").settle();
  expect(changed).toBe(true);
  expect(at).toBeGreaterThan(2000);
});

test("a thumbnail has colour, and stored thumbnails and patches, which have none, still match", () => {
  const [before, after] = [withButton(green).grid(), withButton(red).grid()];
  expect(isSameThumbnail(thumbnailOf(before), thumbnailOf(after))).toBe(false);
  const { colour: _colour, ...stored } = before;
  expect(isSameThumbnail(thumbnailOf(stored), thumbnailOf(before))).toBe(true);
  expect(isSameThumbnail(thumbnailOf(list(1).grid()), thumbnailOf(stored))).toBe(false);
  expect(showsPatch(before, cutPatch(stored, [150, 250, 270, 300], portrait))).toBe(true);
});

const size = { width: 720, height: 1600 };

/** A white page with coloured stripes, which a codec finds hard, and a box of this colour. */
function screenshot(colour: number[], [left, top, right, bottom]: Bounds = [300, 600, 380, 640]) {
  const rgba = new Uint8Array(size.width * size.height * 4).fill(255);
  for (let y = 100; y < 400; y++)
    for (let x = 0; x < size.width; x++)
      rgba.set([(x * 37) % 256, (y * 11) % 256, (x * y) % 256], (y * size.width + x) * 4);
  for (let y = top; y < bottom; y++)
    for (let x = left; x < right; x++) rgba.set(colour, (y * size.width + x) * 4);
  return rgba;
}

const equallyBright = [screenshot([0, 160, 60]), screenshot([235, 42, 50])] as const;

test("screenshots of equal brightness differ by their colour", () => {
  const [a, b] = [gridFromRgba(equallyBright[0], size), gridFromRgba(equallyBright[1], size)];
  expect(a.cells).toEqual(b.cells);
  expect(changedRegions(a, b).map(({ bounds }) => bounds)).toEqual([[56, 112, 71, 120]]);
});

test("through H.264 a colour counts, and its repeats and a blue cursor do not", (context) => {
  context.skip(missingProgram("ffmpeg") !== "", missingProgram("ffmpeg"));
  const [a, b] = equallyBright;
  const [, before, arrived, ...repeats] = throughH264([a, a, b, b, b, b], size);
  expect(changedRegions(before!, arrived!)).toHaveLength(1);
  expect(repeats.flatMap((repeat) => changedRegions(arrived!, repeat))).toEqual([]);

  const cursors = [300, 301, 302, 303, 304, 305].map((x) =>
    screenshot([26, 115, 232], [x, x + 300, x + 4, x + 337]),
  );
  const [empty, ...blinks] = throughH264([screenshot([255, 255, 255]), ...cursors], size);
  expect(blinks.flatMap((blink) => changedRegions(empty!, blink))).toEqual([]);
});

test.each([
  ["I420", 2, 2],
  ["NV12", 2, 2],
  ["I422", 2, 1],
  ["I444", 1, 1],
])("the colour of a frame in %s is read from its planes", async (format, across, down) => {
  const { width, height } = portrait;
  const [columns, rows] = [width / across, height / down];
  const isInterleaved = format === "NV12";
  const [luma, chroma] = [width * height, columns * rows];
  const frame = {
    format,
    visibleRect: portrait,
    allocationSize: () => luma + 2 * chroma,
    copyTo(buffer: Uint8Array) {
      for (let at = 0; at < chroma; at++) {
        buffer[luma + (isInterleaved ? 2 * at : at)] = at < chroma / 2 ? 10 : 20;
        buffer[luma + (isInterleaved ? 2 * at + 1 : chroma + at)] = at % columns < 2 / across ? 30 : 40;
      }
      const planes = isInterleaved
        ? [{ offset: luma, stride: 2 * columns }]
        : [luma, luma + chroma].map((offset) => ({ offset, stride: columns }));
      return Promise.resolve([{ offset: 0, stride: width }, ...planes]);
    },
  };
  const { colour } = await new PixelReader().fromVideo(frame as unknown as VideoFrame);
  expect(colour?.map((levels) => [levels.at(0), levels.at(-1)])).toEqual([
    [10, 20],
    [30, 40],
  ]);
});
