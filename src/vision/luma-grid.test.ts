import fc from "fast-check";
import { expect, test } from "vitest";
import { comparable, gridFromLuma, gridFromRgba } from "./luma-grid.ts";

test("a plane of any size gives its own brightness in every cell, whatever pads its rows", () => {
  const side = fc.integer({ min: 1, max: 900 });
  fc.assert(
    fc.property(side, side, fc.nat(64), (width, height, padding) => {
      const stride = width + padding;
      const data = new Uint8Array(padding + stride * height);
      for (let y = 0; y < height; y++) data.fill(200, padding + y * stride, padding + y * stride + width);
      const { cells } = gridFromLuma({ data, offset: padding, stride }, { width, height });
      expect(new Set(cells)).toEqual(new Set([200]));
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("a screenshot is weighted like luma, and does not compare with video", () => {
  const size = { width: 3, height: 1 };
  const grid = gridFromRgba(Uint8Array.of(255, 0, 0, 255, 0, 255, 0, 255, 255, 255, 255, 255), size);
  expect([...grid.cells]).toEqual([76, 149, 255]);
  expect(comparable(grid, gridFromLuma({ data: grid.cells, offset: 0, stride: 3 }, size))).toBe(false);
});
