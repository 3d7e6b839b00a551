import { previewedText } from "../../system/clipboard-preview.ts";
import type { Phone } from "../../system/phone.ts";
import { statusBarHeight } from "../../system/system-bars.ts";
import { Frame } from "../../views/frame.ts";
import { shortRect } from "./insets.ts";
import { appWindow, windowName } from "./records.ts";

const errorTitles = { crash: "Application Error", hang: "Application Not Responding" };

export interface ListedWindow {
  name: string;
  visible: boolean;
  /** A plain `dumpsys window` leaves these lines out. */
  details: string[];
}

export function focusedWindow(phone: Phone): string {
  const { activities, appErrors, keyguard, profile } = phone;
  // The lock screen is part of the shade, which got its own window in Android 11.
  if (keyguard.locked) return windowName(profile.current.apiLevel >= 30 ? "NotificationShade" : "StatusBar");
  const error = appErrors.shown;
  if (error) return windowName(`${errorTitles[error.kind]}: ${error.package}`);
  return appWindow(phone, activities.foreground.task, activities.foreground.page);
}

/** Lists the windows, topmost first. */
export function listWindows(phone: Phone): ListedWindow[] {
  const { task, page } = phone.activities.foreground;
  const plain = (name: string): ListedWindow => ({ name, visible: true, details: [visibility(true)] });
  const overlays = previewedText(phone, new Frame()) === null ? [] : ["ClipboardOverlay"];
  const above = [...overlays, "NavigationBar0", "StatusBar"].map((title) => windowName(title));
  const below = new Set([focusedWindow(phone), appWindow(phone, task, page)]);
  return [
    ...above.map(plain),
    keyboardWindow(phone),
    ...[...below].filter((name) => !above.includes(name)).map(plain),
  ];
}

export function windowLines({ profile }: Phone, windows: ListedWindow[], detailed: boolean): string[] {
  return windows.flatMap(({ name, visible, details }, index) => [
    `  Window #${index} ${name}:`,
    "    mDisplayId=0",
    ...(detailed ? details : []),
    `    mHasSurface=${String(visible)} isReadyForDisplay()=${String(visible)}`,
    ...(profile.current.apiLevel >= 26
      ? [`    isOnScreen=${String(visible)}`, `    isVisible=${String(visible)}`]
      : []),
  ]);
}

/** The keyboard's frame is nearly the whole screen. Only its touchable region, kept while hidden, is the keys. */
function keyboardWindow({ windowManager, users, profile }: Phone): ListedWindow {
  const { keyboardBounds: keys, pixelsPerDp } = windowManager;
  const { width, height } = windowManager.sizeInPixels;
  const top = Math.round(statusBarHeight * pixelsPerDp);
  const keysTop = keys?.[1] ?? 3 * top;
  const frame = shortRect([0, top, width, height]);
  const insets = shortRect([0, keysTop - top, 0, 0]);
  return {
    name: windowName("InputMethod", users.current),
    visible: keys !== undefined,
    details: [
      visibility(keys !== undefined),
      `    mGivenContentInsets=${insets} mGivenVisibleInsets=${insets}`,
      `    mTouchableInsets=${keys ? 3 : 2} mGivenInsetsPending=false`,
      `    touchable region=SkRegion((0,${keysTop},${width},${height}))`,
      profile.current.apiLevel >= 31
        ? `    Frames: parent=${frame} display=${frame} frame=${frame} last=${frame}`
        : `    mFrame=${frame} last=${frame}`,
    ],
  };
}

function visibility(visible: boolean): string {
  return `    mViewVisibility=0x${visible ? 0 : 8} mHaveFrame=true mObscured=false`;
}
