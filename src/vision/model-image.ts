import type { Size } from "../core/geometry.ts";
import { defaultSettings, type Settings } from "../core/settings.ts";

// The largest size that no known provider resizes again, which would shift pixel coordinates.
const maxPixels = 1_003_520;
const maxLongSide = 1568;
const patchSide = 28;

export type ImageQuality = Pick<Settings, "imageShortSide" | "imageQualityPercent">;

export function modelImageSize(
  { width, height }: Size,
  maxShortSide: number = defaultSettings.imageShortSide,
): Size {
  const scale = Math.min(
    1,
    maxShortSide / Math.min(width, height),
    maxLongSide / Math.max(width, height),
    Math.sqrt(maxPixels / (width * height)),
  );
  const snap = (round: (patches: number) => number): Size => ({
    width: Math.max(1, round((width * scale) / patchSide)) * patchSide,
    height: Math.max(1, round((height * scale) / patchSide)) * patchSide,
  });
  const nearest = snap(Math.round);
  const fits =
    nearest.width * nearest.height <= maxPixels && Math.min(nearest.width, nearest.height) <= maxShortSide;
  return fits ? nearest : snap(Math.floor);
}

export interface ModelImage extends Size {
  blob: Blob;
  dataUrl: string;
}

/** Copies the picture before it returns, so the caller may close it while the JPEG is still being made. */
export async function encodeModelImage(
  picture: CanvasImageSource,
  source: Size,
  { imageShortSide, imageQualityPercent }: ImageQuality = defaultSettings,
): Promise<ModelImage> {
  const size = modelImageSize(source, imageShortSide);
  const canvas = new OffscreenCanvas(size.width, size.height);
  const context = context2d(canvas);
  context.imageSmoothingQuality = "medium";
  context.drawImage(picture, 0, 0, size.width, size.height);
  const blob = await canvas.convertToBlob({ type: "image/jpeg", quality: imageQualityPercent / 100 });
  return { ...size, blob, dataUrl: await toDataUrl(blob) };
}

export function context2d(
  canvas: OffscreenCanvas,
  willReadFrequently = false,
): OffscreenCanvasRenderingContext2D {
  const context = canvas.getContext("2d", { alpha: false, willReadFrequently });
  if (!context) throw new Error("The browser gave no 2D canvas");
  return context;
}

function toDataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error ?? new Error("The screenshot could not be read"));
    reader.readAsDataURL(blob);
  });
}
