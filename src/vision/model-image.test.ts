import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { encodeModelImage, modelImageSize } from "./model-image.ts";

test("1080x2400 becomes 672x1484, either way up", () => {
  expect(modelImageSize({ width: 1080, height: 2400 })).toEqual({ width: 672, height: 1484 });
  expect(modelImageSize({ width: 2400, height: 1080 })).toEqual({ width: 1484, height: 672 });
});

test("any size ends within the limits, in whole patches, and keeps its shape", () => {
  const side = fc.integer({ min: 1, max: 8192 });
  fc.assert(
    fc.property(side, side, (a, b) => {
      const { width, height } = modelImageSize({ width: a, height: b });
      expect(width * height).toBeLessThanOrEqual(1_003_520);
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(28);
      expect(Math.min(width, height)).toBeLessThanOrEqual(768);
      expect(Math.max(width, height)).toBeLessThanOrEqual(1568);
      expect([width % 28, height % 28]).toEqual([0, 0]);
      // One scale, never above 1, gives both sides to within a patch.
      const least = Math.max((width - 28) / a, (height - 28) / b);
      expect(least).toBeLessThanOrEqual(Math.min(1, (width + 28) / a, (height + 28) / b));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("the browser's encoder is given the size and the quality of the settings", async () => {
  const asked: object[] = [];
  onTestFinished(() => void vi.unstubAllGlobals());
  vi.stubGlobal("OffscreenCanvas", function (width: number, height: number) {
    return {
      getContext: () => ({ drawImage: () => undefined }),
      convertToBlob: (options: object) => asked.push({ width, height, ...options }),
    };
  });
  vi.stubGlobal("FileReader", function () {
    const reader = { onload: () => undefined, readAsDataURL: () => reader.onload() };
    return reader;
  });
  const [picture, size] = [{} as CanvasImageSource, { width: 1080, height: 2400 }];
  await encodeModelImage(picture, size);
  await encodeModelImage(picture, size, { imageShortSide: 280, imageQualityPercent: 40 });
  expect(asked).toEqual([
    { width: 672, height: 1484, type: "image/jpeg", quality: 0.85 },
    { width: 280, height: 616, type: "image/jpeg", quality: 0.4 },
  ]);
});
