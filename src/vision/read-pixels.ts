import type { Size } from "../core/geometry.ts";
import { BandMemory } from "./band-memory.ts";
import { gridFromLuma, gridFromRgba, type LumaGrid } from "./luma-grid.ts";
import { context2d } from "./model-image.ts";

const formatsWithLumaPlane = new Set<string | null>(["I420", "I420A", "I422", "I444", "NV12"]);

/** Turns decoded pictures into grids, reusing its buffers. One call at a time. */
export class PixelReader {
  readonly #memory = new BandMemory();
  #buffer = new Uint8Array();
  #context: OffscreenCanvasRenderingContext2D | undefined;

  /** Copying the luma plane is about ten times cheaper than a canvas, but some GPUs offer no plane. */
  async fromVideo(frame: VideoFrame): Promise<LumaGrid> {
    const { visibleRect, displayWidth: width, displayHeight: height } = frame;
    if (!visibleRect || !formatsWithLumaPlane.has(frame.format))
      return this.fromImage(frame, { width, height });
    const length = frame.allocationSize();
    if (this.#buffer.length < length) this.#buffer = new Uint8Array(length);
    const [luma] = await frame.copyTo(this.#buffer);
    if (!luma) return this.fromImage(frame, { width, height });
    return gridFromLuma(
      { data: this.#buffer, offset: luma.offset, stride: luma.stride },
      visibleRect,
      this.#memory,
    );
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
