import { changedRegions } from "../../vision/difference.ts";
import { context2d } from "../../vision/model-image.ts";
import { isLandscape } from "../../core/geometry.ts";
import { PixelReader } from "../../vision/pixel-reader.ts";
import type { LiveScreen } from "./live-screen.ts";

/** Whether the video's last frame shows what the screenshot does. Both go through a canvas, to have the same levels. */
export function matchesScreenshot(screen: LiveScreen, screenshot: ImageBitmap): boolean {
  const { size } = screen.latest;
  if (isLandscape(size) !== isLandscape(screenshot)) return false;
  const pixels = new PixelReader();
  const frame = new OffscreenCanvas(size.width, size.height);
  screen.drawOn(frame, Infinity)();
  const scaled = context2d(new OffscreenCanvas(size.width, size.height));
  scaled.imageSmoothingQuality = "medium";
  scaled.drawImage(screenshot, 0, 0, size.width, size.height);
  const shown = { ...pixels.fromImage(scaled.canvas, size), noiseLevel: screen.noiseLevel };
  return changedRegions(pixels.fromImage(frame, size), shown).length === 0;
}
