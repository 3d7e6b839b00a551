import { areaOf, intersection, type Bounds } from "../core/geometry.ts";
import type { Command } from "./command.ts";
import { rectanglesIn } from "./input/keyboard-bounds.ts";
import { parseBounds, parseHierarchy, type Hierarchy } from "./tree/hierarchy.ts";
import { isShadeWindow } from "./windows.ts";

export const overlaysCommand: Command = {
  argv: ["dumpsys", "window", "windows"],
  filter: "Window #|mDisplayId=|mAttrs=| fl=|mViewVisibility=|touchable region=|mFrame=|Frames:|isVisible=",
  timeoutMs: 2000,
};

/** The types that an app may draw over others with. Before Android 9 they are printed as numbers. */
const floatingType = /\bty=(?:APPLICATION_OVERLAY|SYSTEM_ALERT|PHONE|2038|2003|2002)\b/;
const notTouchableFlag = 0x10;

/** Where a heads-up notification or an app's floating window takes touches. */
export function parseOverlays(text: string): Bounds[] {
  return text.split(/Window #\d+ /).flatMap((window) => {
    if (!takesTouches(window)) return [];
    const title = /^Window\{\w+ (?:u\d+ )?([^}]*)/.exec(window)?.[1] ?? null;
    const isFloating = floatingType.test(window);
    if (!isFloating && !isShadeWindow(title)) return [];
    const region = /touchable region=(.*)/.exec(window)?.[1];
    if (region !== undefined) return rectanglesIn(region);
    const frame = /\b(?:mFrame|frame)=(\S+)/.exec(window)?.[1];
    return isFloating && frame ? [parseBounds(frame)] : [];
  });
}

/** A dump has the active window alone. This adds each window over it, as a control with no words. */
export function withOverlays(dump: Hierarchy, windows: string): Hierarchy {
  // One that fills most of the dumped window is that window: the open shade, or a floating one that is in use.
  const isDumped = (overlay: Bounds): boolean =>
    dump.roots.some(
      ({ bounds }) => areaOf(intersection(bounds, overlay) ?? [0, 0, 0, 0]) > 0.9 * areaOf(bounds),
    );
  const nodes = parseOverlays(windows)
    .filter((overlay) => !isDumped(overlay))
    .map(
      ([left, top, right, bottom]) =>
        `<node clickable="true" bounds="[${left},${top}][${right},${bottom}]"/>`,
    );
  if (nodes.length === 0) return dump;
  return { ...dump, overlays: parseHierarchy(`<hierarchy>${nodes.join("")}</hierarchy>`).roots };
}

function takesTouches(window: string): boolean {
  const hexFlags = /\sfl=#?([\da-f]+)\b/.exec(window)?.[1] ?? "0";
  return (
    /\bmViewVisibility=0x0\b/.test(window) &&
    !/\bisVisible=false|\bmDisplayId=[1-9]|\bNOT_TOUCHABLE\b/.test(window) &&
    (Number.parseInt(hexFlags, 16) & notTouchableFlag) === 0
  );
}
