import { decode } from "jpeg-js";

/** The distance in RGB that JPEG on top of H.264 stays within on a flat area. */
const colourTolerance = 40;

/** The centre, from 0 to 999, of the largest solid patch of a colour such as "#1a73e8". */
export function findColour(jpeg: Buffer, hex: string): { x: number; y: number } | undefined {
  const { width, height, data } = decode(jpeg, { useTArray: true });
  // A patch must hold a square of this side. Strokes of text and specks do not.
  const solidSide = Math.min(7, Math.round(Math.max(width, height) / 170));
  const [red = 0, green = 0, blue = 0] = Buffer.from(hex.replace("#", ""), "hex");

  // For each pixel, the side of the largest matching square that has it as its bottom right corner.
  const sides = new Uint16Array(width * height);
  const solid = new Set<number>();
  for (let at = width; at < sides.length; at++) {
    const distance = Math.hypot(data[at * 4]! - red, data[at * 4 + 1]! - green, data[at * 4 + 2]! - blue);
    if (at % width === 0 || distance > colourTolerance) continue;
    sides[at] = 1 + Math.min(sides[at - 1]!, sides[at - width]!, sides[at - width - 1]!);
    if (sides[at]! >= solidSide) solid.add(at);
  }

  let largest: number[] = [];
  for (const seed of solid) {
    solid.delete(seed);
    const patch = [seed];
    for (const at of patch) {
      for (const next of [at - 1, at + 1, at - width, at + width]) if (solid.delete(next)) patch.push(next);
    }
    if (patch.length > largest.length) largest = patch;
  }
  if (largest.length === 0) return undefined;

  // The middle of the extent, so that a label inside the patch does not pull the centre aside.
  const middle = (places: number[], size: number) => {
    const [first, last] = [places.reduce((a, b) => Math.min(a, b)), places.reduce((a, b) => Math.max(a, b))];
    return Math.round((999 * (first + last - (solidSide - 1))) / 2 / (size - 1));
  };
  const columns = largest.map((at) => at % width);
  const rows = largest.map((at) => Math.floor(at / width));
  return { x: middle(columns, width), y: middle(rows, height) };
}
