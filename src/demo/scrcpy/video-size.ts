import type { Size } from "../views/geometry.ts";

/** scrcpy fits the video in `max_size`. It rounds the long side down to a multiple of 8, and the short to the nearest. */
export function videoSizeFor({ width, height }: Size, maxSize: number): Size {
  const long = Math.max(width, height);
  const short = Math.min(width, height);
  const limitedLong = maxSize > 0 ? Math.min(long, maxSize) : long;
  const limitedShort = Math.floor((limitedLong * short) / long);
  const major = limitedLong & ~7;
  const minor = Math.min(major, (limitedShort + 4) & ~7);
  return height > width ? { width: minor, height: major } : { width: major, height: minor };
}

export function sameSize(a: Size, b: Size): boolean {
  return a.width === b.width && a.height === b.height;
}
