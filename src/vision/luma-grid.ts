import type { Size } from "../core/geometry.ts";

/** A screen reduced to the mean brightness of small square cells. All comparisons work on these. */
export interface LumaGrid {
  readonly columns: number;
  readonly rows: number;
  readonly cells: Uint8Array;
  /** Four means to a cell, for pictures that have the pixels. A 5 and an 8 can put the same ink in each cell. */
  readonly quarters?: Uint8Array;
  /** Video luma often has a limited range and screenshots a full one, so only grids of one origin compare. */
  readonly origin: "video" | "rgba";
  /** How far its source moves a cell by itself, where that is not the default. */
  readonly noiseLevel?: number;
}

/** 8 px on a 2400 px screen: a digit spans about 3x4 cells, and a text cursor 1x7. */
const cellsOnLongSide = 300;

export interface Plane {
  data: Uint8Array | Uint8ClampedArray;
  offset: number;
  stride: number;
}

export function gridFromLuma({ data, offset, stride }: Plane, size: Size): LumaGrid {
  return reduce(size, "video", (y, edges, sums) => {
    const start = offset + y * stride;
    for (let column = 0, at = start; column < sums.length; column++) {
      let sum = 0;
      for (const end = start + (edges[column + 1] ?? 0); at < end; at++) sum += data[at] ?? 0;
      sums[column] = (sums[column] ?? 0) + sum;
    }
  });
}

export function gridFromRgba(data: Uint8Array | Uint8ClampedArray, size: Size): LumaGrid {
  return reduce(size, "rgba", (y, edges, sums) => {
    const start = y * size.width * 4;
    for (let column = 0, at = start; column < sums.length; column++) {
      let sum = 0;
      for (const end = start + (edges[column + 1] ?? 0) * 4; at < end; at += 4) {
        sum += (77 * (data[at] ?? 0) + 150 * (data[at + 1] ?? 0) + 29 * (data[at + 2] ?? 0)) >> 8;
      }
      sums[column] = (sums[column] ?? 0) + sum;
    }
  });
}

export function comparable(a: LumaGrid, b: LumaGrid): boolean {
  return a.origin === b.origin && a.columns === b.columns && a.rows === b.rows;
}

/** Adds one row of pixels to the sums of the columns, which lie between the edges. */
type AddPixelRow = (y: number, edges: Uint16Array, sums: Uint32Array) => void;

function reduce(size: Size, origin: LumaGrid["origin"], addPixelRow: AddPixelRow): LumaGrid {
  const cellSide = Math.max(1, Math.max(size.width, size.height) / cellsOnLongSide);
  const columns = Math.max(1, Math.round(size.width / cellSide));
  const rows = Math.max(1, Math.round(size.height / cellSide));
  if (size.width < columns * 2 || size.height < rows * 2) {
    return { columns, rows, cells: means(size, columns, rows, addPixelRow), origin };
  }
  const fine = means(size, columns * 2, rows * 2, addPixelRow);
  const cells = new Uint8Array(columns * rows);
  const quarters = new Uint8Array(fine.length);
  for (let cell = 0; cell < cells.length; cell++) {
    const topLeft = cell * 4 - (cell % columns) * 2;
    let sum = 0;
    for (let part = 0; part < 4; part++) {
      const luma = fine[topLeft + (part & 1) + (part >> 1) * columns * 2] ?? 0;
      quarters[cell * 4 + part] = luma;
      sum += luma;
    }
    cells[cell] = (sum + 2) >> 2;
  }
  return { columns, rows, cells, quarters, origin };
}

function means({ width, height }: Size, columns: number, rows: number, addPixelRow: AddPixelRow): Uint8Array {
  const edges = Uint16Array.from({ length: columns + 1 }, (_, column) =>
    Math.ceil((column * width) / columns),
  );
  // Rows may be skipped only where a glyph's strokes are thick, and columns never: a cursor is thin.
  const rowStep = height / rows < 3 ? 1 : 2;
  const cells = new Uint8Array(columns * rows);
  const sums = new Uint32Array(columns);
  for (let row = 0; row < rows; row++) {
    sums.fill(0);
    let sampledRows = 0;
    const end = Math.floor(((row + 1) * height) / rows);
    for (let y = Math.floor((row * height) / rows); y < end; y += rowStep, sampledRows++)
      addPixelRow(y, edges, sums);
    for (let column = 0; column < columns; column++) {
      const pixels = sampledRows * ((edges[column + 1] ?? 0) - (edges[column] ?? 0));
      cells[row * columns + column] = ((sums[column] ?? 0) + (pixels >> 1)) / pixels;
    }
  }
  return cells;
}
