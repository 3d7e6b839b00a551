import { isSamePicture } from "./difference.ts";
import type { Frame } from "./frame.ts";
import type { LumaGrid } from "./luma-grid.ts";
import type { ImageQuality, ModelImage } from "./model-image.ts";

/** Keeps the last picture that was encoded, since an unchanged screen needs no new one. */
export class PictureCache {
  #last: { key: string; grid: LumaGrid; image: Promise<ModelImage> } | undefined;

  get({ grid, size }: Frame, quality: ImageQuality, encode: () => Promise<ModelImage>): Promise<ModelImage> {
    const key = [size.width, size.height, quality.imageShortSide, quality.imageQualityPercent].join();
    if (this.#last?.key === key && isSamePicture(this.#last.grid, grid)) return this.#last.image;
    const image = encode();
    this.#last = { key, grid, image };
    image.catch(() => (this.#last = undefined));
    return image;
  }
}
