import { createCanvas, loadImage } from "@napi-rs/canvas";
import { readFile } from "node:fs/promises";
import type { Plugin } from "vite";
import type { ManifestOptions } from "vite-plugin-pwa";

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
    async generateBundle() {
      for (const { src, size, purpose } of bitmaps) {
        this.emitFile({ type: "asset", fileName: src, source: await drawIcon(size, purpose === "maskable") });
      }
    },
  };
}

async function drawIcon(size: number, maskable: boolean): Promise<Buffer> {
  const svg = await readFile(new URL("../public/icon.svg", import.meta.url), "utf8");
  // An SVG is rasterised at its own size, so it is given the icon's.
  const sized = svg.replace("<svg ", `<svg width="${size}" height="${size}" `);
  // The system cuts a maskable icon to its own shape, so that one has square corners.
  const image = await loadImage(Buffer.from(maskable ? sized.replace(/ rx="\d+"/, "") : sized));
  const canvas = createCanvas(size, size);
  canvas.getContext("2d").drawImage(image, 0, 0);
  return canvas.encode("png");
}
