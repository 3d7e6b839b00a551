import { project, type Position } from "../../core/geometry.ts";
import type { PhoneState } from "../phone.ts";

/** The preview with its buttons, as shares of the screen's short side. It is about 280 by 130 dp. */
const widthShare = 0.8;
const heightShare = 0.55;
const rightToLeft = /^(?:ar|ckb|dv|fa|he|iw|ji|ps|sd|ug|ur|yi)\b/;

/** The preview lies in the bottom corner where lines begin, and moves up above the keyboard. */
export function mayBeUnderPreview(
  at: Position,
  state: Pick<PhoneState, "size" | "keyboardBounds"> | undefined,
  locale: string | null,
): boolean {
  if (!state) return true;
  const { size, keyboardBounds } = state;
  const shortSide = Math.min(size.width, size.height);
  const { x, y } = project(at, size);
  const fromCorner = rightToLeft.test(locale ?? "") ? size.width - x : x;
  // The keyboard may have closed since the state was read, so the bottom always counts.
  const floors = [size.height, keyboardBounds?.[1] ?? size.height];
  return (
    fromCorner < widthShare * shortSide &&
    floors.some((floor) => y <= floor && y > floor - heightShare * shortSide)
  );
}
