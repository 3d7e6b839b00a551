import jpeg from "jpeg-js";
import { PNG } from "pngjs";

const [columns, rows] = [54, 120];
/** The clock is there. */
const statusBarRows = 5;
/** Of 255. Video, JPEG and scaling moved a cell by up to 18, and a page on its way in by 80 or more. */
const tolerance = 32;

/** The mean brightness of each cell, so that pictures of any size and format can be compared. */
export function brightnessGrid(file: Buffer): number[] {
  const isPng = file.toString("latin1", 1, 4) === "PNG";
  const { width, height, data } = isPng ? PNG.sync.read(file) : jpeg.decode(file, { useTArray: true });
  const [sums, counts] = [new Float64Array(columns * rows), new Float64Array(columns * rows)];
  for (let y = 0; y < height; y++) {
    const rowStart = Math.floor(((y + 0.5) * rows) / height) * columns;
    for (let x = 0; x < width; x++) {
      const [cell, at] = [rowStart + Math.floor(((x + 0.5) * columns) / width), (y * width + x) * 4];
      sums[cell]! += 0.299 * data[at]! + 0.587 * data[at + 1]! + 0.114 * data[at + 2]!;
      counts[cell]! += 1;
    }
  }
  return Array.from(sums, (sum, cell) => sum / counts[cell]!).slice(statusBarRows * columns);
}

export function shows(dataUrl: string, reference: readonly number[]): boolean {
  const grid = brightnessGrid(Buffer.from(dataUrl.slice(dataUrl.indexOf(",") + 1), "base64"));
  return grid.every((brightness, cell) => Math.abs(brightness - reference[cell]!) <= tolerance);
}
