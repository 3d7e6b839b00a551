import fc from "fast-check";
import { expect, test } from "vitest";
import { blockMeans } from "./block-means.ts";

test("gives the rounded means that plain sums and divisions give, for any size, stride and offset", () => {
  const between = (min: number, max: number) => fc.integer({ min, max });
  const picture = fc.record({
    columns: between(1, 9),
    rows: between(1, 9),
    blockSide: fc.double({ min: 1, max: 14, noNaN: true }),
    padding: between(0, 7),
    offset: between(0, 5),
    values: fc.uint8Array({ minLength: 1, maxLength: 61 }),
  });
  fc.assert(
    fc.property(picture, ({ columns, rows, blockSide, padding, offset, values }) => {
      const [width, height] = [Math.round(columns * blockSide), Math.round(rows * blockSide)];
      const stride = width + padding;
      // Not a byte more than the last pixel needs.
      const length = offset + stride * (height - 1) + width;
      const data = Uint8Array.from({ length }, (_, at) => values[at % values.length]!);
      const expected = Array.from({ length: columns * rows }, (_, block) => {
        const [column, row] = [block % columns, Math.floor(block / columns)];
        const sampled = [];
        const rowStep = height / rows < 3 ? 1 : 2;
        for (
          let y = Math.floor((row * height) / rows);
          y < Math.floor(((row + 1) * height) / rows);
          y += rowStep
        )
          for (
            let x = Math.ceil((column * width) / columns);
            x < Math.ceil(((column + 1) * width) / columns);
            x++
          )
            sampled.push(data[offset + y * stride + x]!);
        return Math.round(sampled.reduce((sum, value) => sum + value) / sampled.length);
      });
      expect([...blockMeans({ data, offset, stride }, { width, height }, columns, rows)]).toEqual(expected);
    }),
    { numRuns: 500, seed: 1 },
  );
});
