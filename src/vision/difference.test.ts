import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Bounds } from "../core/geometry.ts";
import { cellsUnder, changedRegions, isFlat, isNewPage, shareChanged } from "./difference.ts";
import { drawDigits } from "./testing/digits.ts";
import { Drawing, landscape, portrait } from "./testing/drawing.ts";
import { cursor, list, ripple, toggle } from "./testing/scenes.ts";

const differ = (a: Drawing, b: Drawing) => changedRegions(a.grid(), b.grid()).length > 0;

describe.each([
  { width: 720, height: 1600 },
  { width: 540, height: 1200 },
  { width: 1200, height: 540 },
])("at $width x $height", (size) => {
  test("a toggle counts", () => {
    expect(differ(toggle(new Drawing(size), false, 200), toggle(new Drawing(size), true, 200))).toBe(true);
  });

  test.each([
    { style: "black on white", ink: 30, paper: 250 },
    { style: "grey on white", ink: 117, paper: 255 },
    { style: "grey on black", ink: 170, paper: 18 },
  ])("every pair of 14 sp digits counts, $style, wherever the cells fall", ({ ink, paper }) => {
    // Nine places, ten cells apart, each at another third of a cell across and down.
    const places = [0, 1, 2, 3, 4, 5, 6, 7, 8];
    const grids = Array.from("0123456789", (digit) => {
      const drawing = new Drawing(size, paper);
      for (const at of places)
        drawDigits(drawing, digit, 10 + at * 30.45 + (at % 3), 200 + Math.floor(at / 3), ink);
      return drawing.grid();
    });
    const missed: string[] = [];
    for (const at of places) {
      const others: Bounds[] = [
        [0, 0, at * 10, 300],
        [at * 10 + 10, 0, 300, 300],
      ];
      for (let a = 0; a < 10; a++) {
        for (let b = 0; b < a; b++) {
          if (changedRegions(grids[a]!, grids[b]!, others).length === 0)
            missed.push(`${a}/${b} at place ${at}`);
        }
      }
    }
    expect(missed).toEqual([]);
  });

  test("a cursor does not count, even against a digit, but a large 1 does", () => {
    for (const left of [200, 200.8, 201.6, 202.4]) {
      const field = () => drawDigits(new Drawing(size), "8", left - 7, 165, 30, 16);
      expect(differ(field(), cursor(field(), 0, left))).toBe(false);
      expect(differ(new Drawing(size), drawDigits(new Drawing(size), "1", left, 160, 30, 28))).toBe(true);
    }
  });

  test("nor does a cursor behind the crossbar of a hint's first letter", () => {
    for (const top of [160, 160.8, 161.6, 162.4]) {
      const withT = (drawing: Drawing) =>
        drawing.box([200, top + 7, 214, top + 9], 120).box([206, top + 7, 208, top + 25], 120);
      const withCursor = new Drawing(size).box([200, top, 202, top + 33], 60);
      expect(differ(withT(new Drawing(size)), withT(withCursor))).toBe(false);
    }
  });

  test('a lone "i" counts', () => {
    for (const top of [160, 160.8, 161.6, 162.4]) {
      const letter = new Drawing(size)
        .box([200, top, 202, top + 4], 30)
        .box([200, top + 6, 202, top + 19], 30);
      expect(differ(new Drawing(size), letter)).toBe(true);
    }
  });

  test("the status-bar clock does not count", () => {
    const at = (time: string) => drawDigits(new Drawing(size), time, 16, 8);
    expect(differ(at("0959"), at("1000"))).toBe(false);
  });
});

test("two thin bars that appear together are content", () => {
  expect(differ(list(0), cursor(cursor(list(0), 0), 0, 380))).toBe(true);
});

test("codec noise does not count", () => {
  const clean = list(0).grid();
  fc.assert(
    fc.property(fc.int8Array({ min: -6, max: 6, minLength: 97, maxLength: 97 }), (noise) => {
      const cells = clean.cells.map((luma, cell) => luma + noise[cell % noise.length]!);
      const quarters = clean.quarters!.map((luma, at) => luma + 3 * noise[at % noise.length]!);
      expect(changedRegions(clean, { ...clean, cells, quarters })).toEqual([]);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test("an ignored area hides only what is inside it", () => {
  const [off, on] = [toggle(list(0), false).grid(), toggle(list(0), true).grid()];
  expect(changedRegions(off, on, [[110, 215, 140, 235]])).toEqual([]);
  expect(changedRegions(off, on, [[-3, 0, 110, 303]])).not.toEqual([]);
});

test("other words make a new page; a toggle or a ripple, however tall, does not", () => {
  const isNew = (after: Drawing) => isNewPage(list(0).grid(), after.grid(), []);
  expect(isNew(list(1))).toBe(true);
  expect(isNew(list(0, { size: landscape }))).toBe(true);
  expect(isNew(list(0))).toBe(false);
  expect(isNew(toggle(list(0), true))).toBe(false);
  expect(isNew(ripple(list(0), 200, [16, 100, 395, 600]))).toBe(false);
});

test("a target's cells tell whether it changed, and whether it is empty", () => {
  const [before, after] = [new Drawing().grid(), new Drawing().box([0, 200, 205.5, 400], 0).grid()];
  const target = cellsUnder([0, 150, 270, 200], portrait, after);
  expect(target).toEqual([0, 75, 135, 100]);
  expect(shareChanged(changedRegions(before, after), after.columns, target)).toBeCloseTo(0.5, 1);
  expect([isFlat(before, target), isFlat(after, target)]).toEqual([true, false]);
});
