import { densityInUse } from "../profile.ts";
import type { Size } from "../views/geometry.ts";
import { fontOf } from "../views/text.ts";
import type { Canvas } from "../views/widget.ts";
import type { Phone } from "./phone.ts";
import { clockText } from "./system-bars.ts";

export interface PhysicalDisplay {
  isCover: boolean;
  /** The window manager and `input -d` use this id. */
  id: number;
  /** SurfaceFlinger and `screencap -d` use this id. It is too large for a JavaScript number. */
  physicalId: string;
  /** This is the panel's own size and density, in its natural orientation. */
  panel: Size & { density: number };
  /** This is the size after the override and the rotation. */
  size: Size;
  density: number;
  rotation: number;
}

const coverPanel = { width: 720, height: 748, density: 340 };

/** A foldable's cover comes first, so a client that takes the first display gets the wrong one. */
export function physicalDisplays({ profile, windowManager }: Phone): PhysicalDisplay[] {
  const { width, height, density, apiLevel, foldable } = profile.current;
  // Android 10 brought the 64-bit ids.
  const [mainId, coverId] = apiLevel >= 29 ? ["4630946592180194435", "4630946592180194434"] : ["0", "1"];
  const main: PhysicalDisplay = {
    isCover: false,
    id: 0,
    physicalId: mainId,
    panel: { width, height, density },
    size: windowManager.sizeInPixels,
    density: densityInUse(profile.current),
    rotation: windowManager.rotation,
  };
  const cover: PhysicalDisplay = {
    isCover: true,
    id: 1,
    physicalId: coverId,
    panel: coverPanel,
    size: { width: coverPanel.height, height: coverPanel.width },
    density: coverPanel.density,
    rotation: 3,
  };
  return foldable ? [cover, main] : [main];
}

export function paintCover(canvas: Canvas, { settings }: Phone): void {
  const { width, height } = canvas.canvas;
  const style = { size: 160, weight: 300, color: "#ffffff" };
  canvas.fillStyle = "#640c40";
  canvas.fillRect(0, 0, width, height);
  canvas.font = fontOf(style);
  canvas.fillStyle = style.color;
  canvas.textAlign = "center";
  canvas.fillText(clockText(settings), width / 2, height / 2 + style.size * 0.35);
}
