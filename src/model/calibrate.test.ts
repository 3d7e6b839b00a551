import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { RawReply, startStandInModel, type Reply } from "../../e2e/support/stand-in-model.ts";
import type { Point } from "../core/geometry.ts";
import { calibrate } from "./calibrate.ts";
import { randomTargets } from "./test-picture.ts";

const model = await startStandInModel();
afterAll(() => model.close());

const picture = { dataUrl: "data:image/jpeg;base64,", width: 672, height: 1484 };
const inPixels = ({ x, y }: Point) => ({ x: Math.round(x * 0.672), y: Math.round(y * 1.484) });
const profile = {
  protocol: "chat",
  model: "m",
  dialect: "json",
  coordinates: "normalized",
  axisOrder: "xy",
} as const;

function testModel(answer: (target: Point) => Reply, randoms = [0.3, 0.8, 0.5]) {
  let next = 0;
  const targets = randomTargets(() => randoms[next++ % randoms.length]!);
  model.answerWith(({ text }) => answer(targets.find(({ description }) => text.includes(description))!.at));
  const io = { fetch, signal: new AbortController().signal };
  return calibrate({ ...profile, baseUrl: model.baseUrl }, { targets, picture, now: () => next++ * 100 }, io);
}

const anyPlacing = fc.array(
  fc.integer({ min: 0, max: 999 }).map((n) => n / 1000),
  { minLength: 12, maxLength: 12 },
);

test.each([
  ["normalized", "xy", (at: Point) => ({ action: "tap", x: at.x + 20, y: at.y })],
  ["pixels", "xy", (at: Point) => ({ action: "tap", ...inPixels(at) })],
  ["normalized", "yx", ({ x, y }: Point) => ({ action: "tap", point: [y, x] })],
  ["pixels", "yx", (at: Point) => ({ action: "tap", point: [inPixels(at).y, inPixels(at).x] })],
])(
  "a model that answers in %s, %s is recognised wherever the targets are",
  async (coordinates, axisOrder, answer) => {
    const property = fc.asyncProperty(anyPlacing, async (randoms) => {
      expect(await testModel(answer, randoms)).toMatchObject({
        finding: { coordinates, axisOrder },
        error: null,
      });
    });
    await fc.assert(property, { seed: 1, numRuns: 15 });
  },
);

test("the aim error, the latency and the usage are reported", async () => {
  const report = await testModel(({ x, y }) => ({ action: "tap", x: x + 20, y }));
  expect(report).toMatchObject({ finding: { aimErrorPercent: 2 }, latencyMs: 100, usage: { requests: 4 } });
});

test.each([
  ["guesses the middle", { action: "tap", x: 500, y: 500 }, "test.missed"],
  ["answers in words", "I would tap the circle.", "test.noPoints"],
  ["says that no picture came", { action: "no_image" }, "model.noImages"],
  [
    "refuses pictures",
    RawReply.json({ error: { message: "image input is not supported" } }, 500),
    "model.noImages",
  ],
])("a model that %s is found not to see", async (_, reply, messageKey) => {
  expect(await testModel(() => reply)).toMatchObject({
    finding: null,
    error: { code: "image_delivery_unavailable", messageKey },
  });
});
