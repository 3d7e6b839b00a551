import { isLandscape, type Size } from "../../core/geometry.ts";
import { changedRegions } from "../../vision/difference.ts";
import type { LumaGrid } from "../../vision/luma-grid.ts";
import { context2d } from "../../vision/model-image.ts";
import { PixelReader } from "../../vision/pixel-reader.ts";
import type { LiveScreen } from "./live-screen.ts";

/** The two were scaled in different ways, which moves the edges of letters. So they are compared small, and leniently. */
const longSide = 100;
const extraNoise = 12;

/** Whether the video's last frame shows roughly what the screenshot does. A single changed letter can pass. */
export function matchesScreenshot(screen: LiveScreen, screenshot: ImageBitmap): boolean {
  const { size } = screen.latest;
  if (isLandscape(size) !== isLandscape(screenshot)) return false;
  const frame = new OffscreenCanvas(size.width, size.height);
  screen.drawOn({ canvas: frame, maxSide: Infinity })();
  const scale = longSide / Math.max(size.width, size.height);
  const small = { width: Math.round(size.width * scale), height: Math.round(size.height * scale) };
  const gridOf = (picture: OffscreenCanvas): LumaGrid => ({
    ...new PixelReader().fromImage(scaled(picture, small), small),
    noiseLevel: screen.noiseLevel + extraNoise,
  });
  return changedRegions(gridOf(frame), gridOf(scaled(screenshot, size))).length === 0;
}

function scaled(picture: CanvasImageSource, { width, height }: Size): OffscreenCanvas {
  const canvas = new OffscreenCanvas(width, height);
  const context = context2d(canvas);
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, width, height);
  return canvas;
}
