import fc from "fast-check";
import { expect, test } from "vitest";
import { BandCache } from "./band-cache.ts";
import { blockMeans } from "./block-means.ts";

const between = (min: number, max: number) => fc.integer({ min, max });
const layout = fc.record({
  columns: between(1, 9),
  rows: between(1, 9),
  blockSide: between(1, 5),
  padding: between(0, 7),
  offset: between(0, 5),
});
/** The pixels that each frame changes. */
const video = fc.array(fc.array(fc.tuple(fc.nat(), between(0, 255)), { maxLength: 4 }), { minLength: 1 });

test("with a cache, every frame has the means that it has alone, and keeps them", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(layout, video), { minLength: 1, maxLength: 3 }), (videos) => {
      const cache = new BandCache();
      const [remembered, alone]: Uint8Array[][] = [[], []];
      // One buffer for all, as in the decoder, so that only the layout tells a turned screen from the one before.
      const data = new Uint8Array(2400).fill(120);
      for (const [{ columns, rows, blockSide, padding, offset }, frames] of videos) {
        const size = { width: columns * blockSide, height: rows * blockSide };
        const plane = { data, offset, stride: size.width + padding };
        for (const changes of frames) {
          for (const [at, value] of changes) data[offset + (at % (plane.stride * size.height))] = value;
          remembered!.push(blockMeans(plane, size, columns, rows, cache));
          alone!.push(blockMeans(plane, size, columns, rows));
        }
      }
      expect(remembered).toEqual(alone);
    }),
    { numRuns: 500, seed: 1 },
  );
});

test("bytes are news once, wherever in the band they changed", () => {
  const cache = new BandCache();
  cache.meansFor([], 40, 1);
  const picture = new DataView(new ArrayBuffer(43), 3);
  for (let at = 0; at < 40; at++) {
    picture.setUint8(at, 1);
    expect(cache.update(picture, 5, 32)).toBe(at >= 5 && at < 32);
    expect(cache.update(picture, 5, 32)).toBe(false);
  }
});

test("a repeated frame gets the same means again, and a changed one does not", () => {
  const cache = new BandCache();
  const plane = { data: new Uint8Array(16).fill(9), offset: 0, stride: 4 };
  const means = () => blockMeans(plane, { width: 4, height: 4 }, 2, 2, cache);
  const first = means();
  expect(means()).toBe(first);
  plane.data[15] = 200;
  expect(means()).not.toEqual(first);
});
