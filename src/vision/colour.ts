import type { Size } from "../core/geometry.ts";
import type { BandCache } from "./band-cache.ts";
import { blockMeans, type Plane } from "./block-means.ts";

/** The blue and the red difference, U and V, of each cell. Grey is 128 in both. */
export type Colour = readonly [Uint8Array, Uint8Array];

/** A picture's colour, mostly at half its width and height. */
export interface ChromaPlanes {
  u: Plane;
  v: Plane;
  size: Size;
}

/** Undefined for a picture so small that a cell has no sample of its own. */
export function colourOfCells(
  { u, v, size }: ChromaPlanes,
  columns: number,
  rows: number,
  caches: readonly BandCache[] = [],
): Colour | undefined {
  if (size.width < columns || size.height < rows) return undefined;
  return [blockMeans(u, size, columns, rows, caches[0]), blockMeans(v, size, columns, rows, caches[1])];
}

/** From two pixels of every other row, by the weights of BT.601. */
export function chromaOfRgba(rgba: Uint8Array | Uint8ClampedArray, { width, height }: Size): ChromaPlanes {
  const planes = emptyPlanes({ width: width >> 1, height: height >> 1 });
  const { size } = planes;
  const u = planes.u.data;
  const v = planes.v.data;
  for (let y = 0, sample = 0; y < size.height; y++) {
    for (let x = 0, at = y * width * 8; x < size.width; x++, at += 8, sample++) {
      const red = (rgba[at] ?? 0) + (rgba[at + 4] ?? 0);
      const green = (rgba[at + 1] ?? 0) + (rgba[at + 5] ?? 0);
      const blue = (rgba[at + 2] ?? 0) + (rgba[at + 6] ?? 0);
      u[sample] = 128 + ((128 * blue - 43 * red - 85 * green) >> 9);
      v[sample] = 128 + ((128 * red - 107 * green - 21 * blue) >> 9);
    }
  }
  return planes;
}

/** NV12 keeps both in one plane, in turns. */
export function splitChroma({ data, offset, stride }: Plane, size: Size): ChromaPlanes {
  const planes = emptyPlanes(size);
  const u = planes.u.data;
  const v = planes.v.data;
  for (let y = 0, sample = 0; y < size.height; y++) {
    for (let x = 0, at = offset + y * stride; x < size.width; x++, at += 2, sample++) {
      u[sample] = data[at] ?? 0;
      v[sample] = data[at + 1] ?? 0;
    }
  }
  return planes;
}

function emptyPlanes(size: Size): ChromaPlanes {
  const plane = (): Plane => ({
    data: new Uint8Array(size.width * size.height),
    offset: 0,
    stride: size.width,
  });
  return { u: plane(), v: plane(), size };
}
