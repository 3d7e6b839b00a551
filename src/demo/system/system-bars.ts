import { icon, label, row } from "../views/controls.ts";
import type { IconName } from "../views/icons.ts";
import { fillRounded } from "../views/paint.ts";
import type { Widget } from "../views/widget.ts";
import { keyCodes } from "../input/keys.ts";
import type { SettingsStore } from "./settings-store.ts";

export const statusBarHeight = 32;
export const navigationBarHeight = 48;
export const batteryLevel = 86;

const minuteMs = 60_000;

export function clockText(settings: SettingsStore, date = new Date()): string {
  const hours = settings.isOn("twentyFourHourClock") ? date.getHours() : ((date.getHours() + 11) % 12) + 1;
  return `${hours}:${String(date.getMinutes()).padStart(2, "0")}`;
}

export function statusBar(settings: SettingsStore, color: string): Widget {
  const style = { size: 14, weight: 500, color };
  const clock = label(clockText(settings), style, {
    grow: 1,
    draw: (_canvas, _rect, frame) => frame.changesAt(frame.now + minuteMs - (Date.now() % minuteMs)),
  });
  const indicators: [IconName, boolean][] = [
    ["moon", settings.isOn("doNotDisturb")],
    ["bluetooth", settings.isOn("bluetooth")],
    ["wifi", settings.isOn("wifi")],
    [settings.isOn("airplaneMode") ? "airplane" : "signal", true],
  ];
  return row(
    [
      clock,
      ...indicators.filter(([, shown]) => shown).map(([name]) => icon(name, color, 17)),
      battery(color),
      ...(settings.isOn("batteryPercentage") ? [label(`${batteryLevel}%`, style)] : []),
    ],
    { padding: [4, 22, 0, 24], gap: 5 },
  );
}

export function navigationBar(color: string, press: (keyCode: number) => void): Widget {
  const button = (name: IconName, description: string, keyCode: number): Widget => ({
    ...icon(name, color, 21),
    description,
    width: 88,
    height: navigationBarHeight,
    radius: navigationBarHeight / 2,
    onTap: () => press(keyCode),
  });
  return row(
    [
      button("navBack", "Back", keyCodes.BACK),
      button("navHome", "Home", keyCodes.HOME),
      button("navRecents", "Overview", keyCodes.APP_SWITCH),
    ],
    { justify: "center", gap: 16 },
  );
}

/** A stroke up from it goes home, and one along it to another app. */
export function gestureBar(color: string, press: (keyCode: number) => void): Widget {
  return row([{ width: 108, height: 4, radius: 2, fill: color }], {
    justify: "center",
    onStroke: ({ x, y }) => press(Math.abs(x) > Math.abs(y) ? keyCodes.APP_SWITCH : keyCodes.HOME),
  });
}

function battery(color: string): Widget {
  return {
    width: 23,
    height: 11,
    draw(canvas, { x, y, height }) {
      fillRounded(canvas, { x: x + 1, y, width: (19 * batteryLevel) / 100, height }, 3, color);
      canvas.globalAlpha *= 0.45;
      fillRounded(canvas, { x: x + 1, y, width: 19, height }, 3, color);
      fillRounded(canvas, { x: x + 21, y: y + 3.5, width: 1.6, height: 4 }, 1, color);
    },
  };
}
