import type { Size } from "../core/geometry.ts";

/** A screen reduced to the mean brightness of small square cells. All comparisons work on these. */
export interface LumaGrid {
  readonly columns: number;
  readonly rows: number;
  readonly cells: Uint8Array;
  /** Video luma often has a limited range and screenshots a full one, so only grids of one origin compare. */
  readonly origin: "video" | "rgba";
}

/** 8 px on a 2400 px screen: a digit spans about 3x4 cells, and a text cursor 1x7. */
const cellsOnLongSide = 300;

export interface Plane {
  data: Uint8Array | Uint8ClampedArray;
  offset: number;
  stride: number;
}

export function gridFromLuma(plane: Plane, size: Size): LumaGrid {
  const { data, offset, stride } = plane;
  return reduce(size, "video", (y, columnOf, sums) => {
    const start = offset + y * stride;
    for (let x = 0; x < size.width; x++) {
      const column = columnOf[x] ?? 0;
      sums[column] = (sums[column] ?? 0) + (data[start + x] ?? 0);
    }
  });
}

export function gridFromRgba(data: Uint8Array | Uint8ClampedArray, size: Size): LumaGrid {
  return reduce(size, "rgba", (y, columnOf, sums) => {
    for (let x = 0, at = y * size.width * 4; x < size.width; x++, at += 4) {
      const column = columnOf[x] ?? 0;
      const luma = (77 * (data[at] ?? 0) + 150 * (data[at + 1] ?? 0) + 29 * (data[at + 2] ?? 0)) >> 8;
      sums[column] = (sums[column] ?? 0) + luma;
    }
  });
}

export function comparable(a: LumaGrid, b: LumaGrid): boolean {
  return a.origin === b.origin && a.columns === b.columns && a.rows === b.rows;
}

type AddPixelRow = (y: number, columnOf: Uint16Array, sums: Uint32Array) => void;

function reduce({ width, height }: Size, origin: LumaGrid["origin"], addPixelRow: AddPixelRow): LumaGrid {
  const cellSide = Math.max(1, Math.max(width, height) / cellsOnLongSide);
  const columns = Math.max(1, Math.round(width / cellSide));
  const rows = Math.max(1, Math.round(height / cellSide));
  const columnOf = Uint16Array.from({ length: width }, (_, x) => Math.floor((x * columns) / width));
  const pixelsIn = new Uint16Array(columns);
  for (const column of columnOf) pixelsIn[column] = (pixelsIn[column] ?? 0) + 1;

  const cells = new Uint8Array(columns * rows);
  const sums = new Uint32Array(columns);
  for (let row = 0; row < rows; row++) {
    sums.fill(0);
    let sampledRows = 0;
    // Every second row is enough, but every column is needed: a text cursor is only a few pixels wide.
    const end = Math.floor(((row + 1) * height) / rows);
    for (let y = Math.floor((row * height) / rows); y < end; y += 2, sampledRows++)
      addPixelRow(y, columnOf, sums);
    for (let column = 0; column < columns; column++) {
      cells[row * columns + column] = Math.round(
        (sums[column] ?? 0) / (sampledRows * (pixelsIn[column] ?? 1)),
      );
    }
  }
  return { columns, rows, cells, origin };
}
