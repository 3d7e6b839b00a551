import type { Size } from "../core/geometry.ts";
import type { BandCache } from "./band-cache.ts";
import { blockMeans, type Plane } from "./block-means.ts";
import { chromaOfRgba, colourOfCells, type ChromaPlanes, type Colour } from "./colour.ts";

/** A screen reduced to the mean brightness and colour of small square cells. All comparisons work on these. */
export interface LumaGrid {
  readonly columns: number;
  readonly rows: number;
  readonly cells: Uint8Array;
  /** Four means to a cell, for pictures that have the pixels. A 5 and an 8 can give a cell the same mean. */
  readonly quarters?: Uint8Array;
  /** Green can turn red with no change of brightness. */
  readonly colour?: Colour;
  /** Video luma often has a limited range and screenshots a full one, so only grids of one origin compare. */
  readonly origin: "video" | "rgba";
  /** How far its source moves a cell by itself, where that is not the default. */
  readonly noiseLevel?: number;
}

/** 8 px on a 2400 px screen: a digit spans about 3x4 cells, and a text cursor 1x7. */
const cellsOnLongSide = 300;

/** scrcpy repeats a still picture ten times. Its grids then share their arrays. */
const cellsByMeans = new WeakMap<Uint8Array, Pick<LumaGrid, "cells" | "quarters">>();

export function gridFromLuma(plane: Plane, size: Size, cache?: BandCache): LumaGrid {
  return reduce(plane, size, "video", cache);
}

export function gridFromRgba(rgba: Uint8Array | Uint8ClampedArray, size: Size): LumaGrid {
  const data = new Uint8Array(size.width * size.height);
  for (let pixel = 0, at = 0; pixel < data.length; pixel++, at += 4)
    data[pixel] = (77 * (rgba[at] ?? 0) + 150 * (rgba[at + 1] ?? 0) + 29 * (rgba[at + 2] ?? 0)) >> 8;
  return withColour(reduce({ data, offset: 0, stride: size.width }, size, "rgba"), chromaOfRgba(rgba, size));
}

export function withColour(grid: LumaGrid, planes: ChromaPlanes, caches?: readonly BandCache[]): LumaGrid {
  const colour = colourOfCells(planes, grid.columns, grid.rows, caches);
  return colour ? { ...grid, colour } : grid;
}

export function comparable(a: LumaGrid, b: LumaGrid): boolean {
  return a.origin === b.origin && a.columns === b.columns && a.rows === b.rows;
}

/** Whether one grid is of a frame that only repeated the other's. */
export function isRepeat(a: LumaGrid, b: LumaGrid): boolean {
  return a.cells === b.cells && a.colour?.[0] === b.colour?.[0] && a.colour?.[1] === b.colour?.[1];
}

function reduce(plane: Plane, size: Size, origin: LumaGrid["origin"], cache?: BandCache): LumaGrid {
  const cellSide = Math.max(1, Math.max(size.width, size.height) / cellsOnLongSide);
  const columns = Math.max(1, Math.round(size.width / cellSide));
  const rows = Math.max(1, Math.round(size.height / cellSide));
  if (size.width < columns * 2 || size.height < rows * 2)
    return { columns, rows, cells: blockMeans(plane, size, columns, rows, cache), origin };
  const fine = blockMeans(plane, size, columns * 2, rows * 2, cache);
  const averaged = cellsByMeans.get(fine) ?? intoCells(fine, columns);
  cellsByMeans.set(fine, averaged);
  return { columns, rows, ...averaged, origin };
}

/** Averages each 2x2 block of the fine means. */
function intoCells(fine: Uint8Array, columns: number): { cells: Uint8Array; quarters: Uint8Array } {
  const cells = new Uint8Array(fine.length / 4);
  const quarters = new Uint8Array(fine.length);
  const from = new DataView(fine.buffer);
  const to = new DataView(quarters.buffer);
  const fineRow = columns * 2;
  for (let cell = 0, at = 0; cell < cells.length; at += fineRow) {
    for (const rowEnd = cell + columns; cell < rowEnd; cell++, at += 2) {
      const four = from.getUint16(at, true) | (from.getUint16(at + fineRow, true) << 16);
      to.setInt32(cell * 4, four, true);
      const pairs = (four & 0xff00ff) + ((four >>> 8) & 0xff00ff);
      cells[cell] = ((pairs & 0xffff) + (pairs >>> 16) + 2) >> 2;
    }
  }
  return { cells, quarters };
}
