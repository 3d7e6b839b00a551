import { decode } from "jpeg-js";
import { expect, test } from "vitest";
import { findColour } from "../../e2e/support/stand-in-model.ts";
import type { Point } from "../core/geometry.ts";
import { stubCanvas } from "../engine/testing/canvas.ts";
import { markTarget } from "./marked-image.ts";

const blue = "#1a73e8";

/** Where the picture is magenta, from 0 to 999. */
function marksIn(jpeg: Buffer) {
  const { width, height, data } = decode(jpeg, { useTArray: true });
  const marks: Point[] = [];
  for (let at = 0; at < width * height; at++) {
    if (data[at * 4]! > 180 && data[at * 4 + 1]! < 90 && data[at * 4 + 2]! > 180)
      marks.push({ x: ((at % width) * 1000) / width, y: (Math.floor(at / width) * 1000) / height });
  }
  return marks;
}

const near = ({ x, y }: Point) => ({
  x: expect.closeTo(x, -1.3) as unknown,
  y: expect.closeTo(y, -1.3) as unknown,
});

/** Marks a white screen that has a small blue button at `from`. */
async function mark(from: Point, to?: Point) {
  const size = { width: 672, height: 1484 };
  const canvas = new OffscreenCanvas(size.width, size.height);
  const context = canvas.getContext("2d")!;
  context.fillStyle = "#fff";
  context.fillRect(0, 0, size.width, size.height);
  context.fillStyle = blue;
  context.fillRect(from.x * 0.672 - 25, from.y * 1.484 - 25, 50, 50);
  const blob = await canvas.convertToBlob({ type: "image/jpeg" });
  const { whole, closeUp } = await markTarget({ ...size, blob, dataUrl: "" }, from, to);
  return [whole, closeUp].map(({ dataUrl }) => Buffer.from(dataUrl.split(",")[1]!, "base64")) as [
    Buffer,
    Buffer,
  ];
}

test("a second look's pictures show where the target is, and leave it visible", async () => {
  stubCanvas();
  const corner = { x: 900, y: 950 };
  const [whole, closeUp] = await mark(corner);
  const ring = marksIn(whole);
  const mean = (axis: keyof Point) => ring.reduce((sum, point) => sum + point[axis], 0) / ring.length;
  expect({ x: mean("x"), y: mean("y") }).toEqual(near(corner));
  expect(ring.filter(({ x, y }) => Math.abs(x - corner.x) < 40 && Math.abs(y - corner.y) < 18)).toEqual([]);
  expect(findColour(whole, blue)).toEqual(near(corner));
  expect(findColour(closeUp, blue)).toEqual(near({ x: 500, y: 500 }));
  expect(marksIn(closeUp).filter(({ x, y }) => Math.hypot(x - 500, y - 500) < 400)).toEqual([]);

  // The arrow reaches the swipe's end, and keeps off the row's words even at the screen's edge.
  const [swiped] = await mark({ x: 800, y: 20 }, { x: 200, y: 20 });
  const arrow = marksIn(swiped).filter(({ x }) => x < 700);
  expect(Math.min(...arrow.map(({ x }) => x))).toBeCloseTo(200, -1.3);
  expect(Math.min(...arrow.map(({ y }) => y))).toBeGreaterThan(35);
});
