import { areaOf, type Bounds } from "../../core/geometry.ts";

/** In screen pixels. A touch on less than this would as likely land on a key. */
const thinnestPart = 16;

/** The largest part of the bounds that lies beside the keyboard, or null when there is none to touch. */
export function uncoveredPart(bounds: Bounds, keyboard: Bounds | null): Bounds | null {
  const [left, top, right, bottom] = bounds;
  if (!keyboard || keyboard[0] >= right || keyboard[2] <= left || keyboard[1] >= bottom || keyboard[3] <= top)
    return bounds;
  const sides: Bounds[] = [
    [left, top, right, keyboard[1]],
    [left, keyboard[3], right, bottom],
    [left, top, keyboard[0], bottom],
    [keyboard[2], top, right, bottom],
  ];
  const touchable = sides.filter((part) => Math.min(part[2] - part[0], part[3] - part[1]) >= thinnestPart);
  return touchable.sort((a, b) => areaOf(b) - areaOf(a))[0] ?? null;
}
