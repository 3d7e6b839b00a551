import type { Bounds, Size } from "../../core/geometry.ts";
import { mainDisplayLines } from "../windows.ts";

/** An inset lower than this share of the screen is only the strip that a floating keyboard leaves at the bottom. */
const stripShare = 1 / 8;

export interface KeyboardDumps {
  displays: string;
  windows: string;
  inputMethod: string;
}

/** Where a keyboard that is shown takes touches, in screen pixels. The lower half, if the phone does not say. */
export function parseKeyboardBounds({ displays, windows, inputMethod }: KeyboardDumps, size: Size): Bounds {
  const inset = parseInset(displays);
  const isStrip = inset && inset[3] - inset[1] < stripShare * size.height;
  const bounds =
    (isStrip ? parseFloatingPanel(inputMethod, inset) : undefined) ?? inset ?? parseWindow(windows);
  return bounds ?? [0, Math.floor(size.height / 2), size.width, size.height];
}

export function hasKeyboardInset(displays: string): boolean {
  return parseInset(displays) !== undefined;
}

/** From Android 11. The type is spelt `ITYPE_IME` up to 13. */
function parseInset(displays: string): Bounds | undefined {
  const insets = mainDisplayLines(displays)
    .join("\n")
    .matchAll(/\btype=(?:ime|ITYPE_IME) frame=\[(\d+),(\d+)\]\[(\d+),(\d+)\].* visible=true/g);
  return Array.from(insets, boundsOf).find(hasArea);
}

/** The keyboard gives its region within its own window, in which the inset begins at `contentTopInsets`. */
function parseFloatingPanel(inputMethod: string, inset: Bounds): Bounds | undefined {
  const [, contentTop, region = ""] =
    /contentTopInsets=(\d+) .*touchableInsets=3 touchableRegion=(.*)/.exec(inputMethod) ?? [];
  const panel = around(rectanglesIn(region).filter(([, top]) => top < Number(contentTop)));
  const shift = inset[1] - Number(contentTop);
  return panel && [panel[0] + inset[0], panel[1] + shift, panel[2] + inset[0], panel[3] + shift];
}

function parseWindow(windows: string): Bounds | undefined {
  const window = windows
    .split(/Window #\d+ /)
    .find((each) => /^Window\{\w+ (?:u\d+ )?InputMethod\}/.test(each));
  return around(rectanglesIn(/touchable region=(.*)/.exec(window ?? "")?.[1] ?? ""));
}

export function rectanglesIn(region: string): Bounds[] {
  return Array.from(region.matchAll(/\((-?\d+),(-?\d+),(-?\d+),(-?\d+)\)/g), boundsOf).filter(hasArea);
}

function boundsOf([, left, top, right, bottom]: RegExpExecArray): Bounds {
  return [Number(left), Number(top), Number(right), Number(bottom)];
}

function hasArea([left, top, right, bottom]: Bounds): boolean {
  return right > left && bottom > top;
}

function around(rectangles: Bounds[]): Bounds | undefined {
  if (rectangles.length === 0) return undefined;
  const side = (index: 0 | 1 | 2 | 3): number[] => rectangles.map((each) => each[index]);
  return [Math.min(...side(0)), Math.min(...side(1)), Math.max(...side(2)), Math.max(...side(3))];
}
