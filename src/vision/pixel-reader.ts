import type { Size } from "../core/geometry.ts";
import { BandCache } from "./band-cache.ts";
import { splitChroma, type ChromaPlanes } from "./colour.ts";
import { gridFromLuma, gridFromRgba, withColour, type LumaGrid } from "./luma-grid.ts";
import { context2d } from "./model-image.ts";

/** The formats with a luma plane, and how many pixels share a sample of colour, across and down. */
const subsampling: Partial<Record<string, readonly [number, number]>> = {
  I420: [2, 2],
  I420A: [2, 2],
  I422: [2, 1],
  I444: [1, 1],
  NV12: [2, 2],
};

/** Turns decoded pictures into grids, reusing its buffers. One call at a time. */
export class PixelReader {
  readonly #cache = new BandCache();
  readonly #colourCaches = [new BandCache(), new BandCache()];
  #buffer = new Uint8Array();
  #context: OffscreenCanvasRenderingContext2D | undefined;

  /** Copying the planes is about ten times cheaper than a canvas, but some GPUs offer none. */
  async fromVideo(frame: VideoFrame): Promise<LumaGrid> {
    const { visibleRect, displayWidth: width, displayHeight: height } = frame;
    const shared = subsampling[frame.format ?? ""];
    if (!visibleRect || !shared) return this.fromImage(frame, { width, height });
    const length = frame.allocationSize();
    if (this.#buffer.length < length) this.#buffer = new Uint8Array(length);
    const layouts = await frame.copyTo(this.#buffer);
    const [luma, u, v] = layouts.map(({ offset, stride }) => ({ data: this.#buffer, offset, stride }));
    if (!luma || !u) return this.fromImage(frame, { width, height });
    const size = {
      width: Math.floor(visibleRect.width / shared[0]),
      height: Math.floor(visibleRect.height / shared[1]),
    };
    const chroma: ChromaPlanes = v ? { u, v, size } : splitChroma(u, size);
    return withColour(gridFromLuma(luma, visibleRect, this.#cache), chroma, this.#colourCaches);
  }

  fromImage(image: CanvasImageSource, size: Size): LumaGrid {
    const { width, height } = size;
    if (this.#context?.canvas.width !== width || this.#context.canvas.height !== height) {
      this.#context = context2d(new OffscreenCanvas(width, height), true);
    }
    this.#context.drawImage(image, 0, 0);
    return gridFromRgba(this.#context.getImageData(0, 0, width, height).data, size);
  }
}
