import { PNG } from "pngjs";
import type { Plugin } from "vite";
import type { ManifestOptions } from "vite-plugin-pwa";

const brand = [0x4f, 0x55, 0xd9] as const;

const bitmaps = [
  { src: "icon-192.png", size: 192, purpose: "any" },
  { src: "icon-512.png", size: 512, purpose: "any" },
  { src: "icon-maskable.png", size: 512, purpose: "maskable" },
] as const;

export const manifest: Partial<ManifestOptions> = {
  name: "Tapline",
  short_name: "Tapline",
  description: "Let a vision model operate your Android phone, from a web page.",
  start_url: "./",
  scope: "./",
  display: "standalone",
  theme_color: "#ffffff",
  background_color: "#f7f7f9",
  icons: bitmaps.map(({ src, size, purpose }) => ({
    src,
    sizes: `${size}x${size}`,
    type: "image/png",
    purpose,
  })),
};

/** Draws the manifest's icons during the build, so that no bitmap is kept in the repository. */
export function icons(): Plugin {
  return {
    name: "tapline:icons",
    generateBundle() {
      for (const { src, size, purpose } of bitmaps) {
        this.emitFile({ type: "asset", fileName: src, source: drawIcon(size, purpose === "maskable") });
      }
    },
  };
}

function drawIcon(size: number, fillsSquare: boolean): Buffer {
  const png = new PNG({ width: size, height: size });
  const unit = size / 32;
  const coverage = (distance: number): number => Math.min(1, Math.max(0, 0.5 - distance * unit));
  for (let pixel = 0; pixel < size * size; pixel++) {
    const x = ((pixel % size) + 0.5) / unit;
    const y = (Math.floor(pixel / size) + 0.5) / unit;
    const white = coverage(distanceToMark(x, y));
    const alpha = fillsSquare ? 1 : coverage(distanceToTile(x, y));
    png.data.set([...brand.map((channel) => channel + (255 - channel) * white), 255 * alpha], pixel * 4);
  }
  return PNG.sync.write(png);
}

// Signed distances to the shapes of public/icon.svg, on its grid of 32.

function distanceToTile(x: number, y: number): number {
  return Math.hypot(Math.max(0, Math.abs(x - 16) - 8), Math.max(0, Math.abs(y - 16) - 8)) - 8;
}

function distanceToMark(x: number, y: number): number {
  const fromTouch = Math.hypot(x - 16, y - 13);
  const fromLine = Math.hypot(x - 16, y - Math.min(26, Math.max(19.5, y)));
  return Math.min(fromTouch - 2.75, Math.abs(fromTouch - 6.5) - 1, fromLine - 1);
}
