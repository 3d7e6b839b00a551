import type { Phone } from "../../system/phone.ts";
import type { PhysicalDisplay } from "../../system/physical-displays.ts";
import { navigationBarHeight, statusBarHeight } from "../../system/system-bars.ts";
import type { PixelBounds } from "../../views/geometry.ts";

interface Source {
  /** `oldType` is the name up to Android 13, and `type` is the name from Android 14. */
  oldType: string;
  type: string;
  id: string;
  side: string;
  frame: PixelBounds;
  visibleFrame?: PixelBounds;
  visible: boolean;
}

const empty: PixelBounds = [0, 0, 0, 0];

export function shortRect([left, top, right, bottom]: PixelBounds): string {
  return `[${left},${top}][${right},${bottom}]`;
}

/** Prints the insets of the system bars and the keyboard on one display. Android lists them from version 11. */
export function insetsLines(phone: Phone, display: PhysicalDisplay): string[] {
  const { apiLevel } = phone.profile.current;
  if (apiLevel < 30) return [];
  const lines = sourcesOf(phone, display).map((source) => sourceLine(source, apiLevel));
  const providers = lines.flatMap((line, index) => [
    `      ${index === lines.length - 1 ? "Ime" : ""}InsetsSourceProvider`,
    `        mSource=${line}`,
  ]);
  return [
    "  WindowInsetsStateController",
    "    InsetsState",
    ...lines.map((line) => `        ${line}`),
    ...(apiLevel >= 31 ? ["    InsetsSourceProviders:", ...providers] : []),
  ];
}

function sourcesOf(
  { windowManager, inputMethod }: Phone,
  { size, density, isCover }: PhysicalDisplay,
): Source[] {
  const { width, height } = size;
  const pixels = (dp: number): number => Math.round((dp * density) / 160);
  const navigation: PixelBounds = [0, height - pixels(navigationBarHeight), width, height];
  const keyboard = isCover ? undefined : windowManager.keyboardBounds;
  return [
    {
      oldType: "ITYPE_STATUS_BAR",
      type: "statusBars",
      id: "5e2f0000",
      side: "TOP",
      frame: [0, 0, width, pixels(statusBarHeight)],
      visible: true,
    },
    {
      oldType: "ITYPE_NAVIGATION_BAR",
      type: "navigationBars",
      id: "c8e0001",
      side: "BOTTOM",
      frame: navigation,
      visible: true,
    },
    {
      oldType: "ITYPE_IME",
      type: "ime",
      id: "3",
      side: keyboard ? "BOTTOM" : "NONE",
      frame: keyboard ?? empty,
      // A keyboard that has been up and is gone keeps a visible frame.
      ...(!isCover && inputMethod.hasView && { visibleFrame: keyboard ?? navigation }),
      visible: keyboard !== undefined,
    },
  ];
}

function sourceLine(source: Source, apiLevel: number): string {
  const { oldType, type, id, side, frame, visibleFrame, visible } = source;
  return [
    "InsetsSource",
    apiLevel >= 34 ? `id=${id} type=${type}` : `type=${oldType}`,
    `frame=${shortRect(frame)}`,
    visibleFrame && `visibleFrame=${shortRect(visibleFrame)}`,
    `visible=${String(visible)}`,
    apiLevel >= 34 && "flags=",
    apiLevel === 33 && "insetsRoundedCornerFrame=false",
    apiLevel >= 35 && `sideHint=${side} boundingRects=null`,
  ]
    .filter(Boolean)
    .join(" ");
}
