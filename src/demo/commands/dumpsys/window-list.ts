import { previewedText } from "../../system/clipboard-preview.ts";
import type { Phone } from "../../system/phone.ts";
import { statusBarHeight } from "../../system/system-bars.ts";
import { Frame } from "../../views/frame.ts";
import { toPixels } from "../../views/geometry.ts";
import { shortRect } from "./insets.ts";
import { appWindow, windowName } from "./records.ts";

const errorTitles = { crash: "Application Error", hang: "Application Not Responding" };

export interface ListedWindow {
  name: string;
  visible: boolean;
  /** A plain `dumpsys window` leaves these lines out. */
  details: string[];
}

/** The lock screen and a heads-up notification are part of the shade, which got its own window in Android 11. */
function shadeWindow({ profile }: Phone): string {
  return windowName(profile.current.apiLevel >= 30 ? "NotificationShade" : "StatusBar");
}

export function focusedWindow(phone: Phone): string {
  const { activities, appErrors, keyguard, shade } = phone;
  if (keyguard.locked || shade.isOpen) return shadeWindow(phone);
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
  const floating = floatingWindows(phone);
  return [
    ...above.filter((name) => !floating.some((window) => window.name === name)).map(plain),
    ...floating,
    keyboardWindow(phone),
    ...[...below].filter((name) => !above.includes(name)).map(plain),
  ];
}

/** A heads-up notification makes the shade's window fill the screen, and is only its touchable region. */
function floatingWindows(phone: Phone): ListedWindow[] {
  const { windowManager, profile } = phone;
  const { width, height } = windowManager.sizeInPixels;
  return windowManager
    .floatingWindows(new Frame())
    .toReversed()
    .flatMap(({ owner, rect }) => {
      if (owner === "NotificationShade") return [];
      const bounds = toPixels(rect, windowManager.pixelsPerDp);
      const isHeadsUp = owner === "HeadsUp";
      const shadeType = profile.current.apiLevel >= 30 ? "NOTIFICATION_SHADE" : "STATUS_BAR";
      const details = [
        `    mAttrs={(0,0)(${isHeadsUp ? "fillxfill" : "wrapxwrap"}) ty=${isHeadsUp ? shadeType : "APPLICATION_OVERLAY"} fmt=TRANSLUCENT`,
        "      fl=NOT_FOCUSABLE TOUCHABLE_WHEN_WAKING HARDWARE_ACCELERATED}",
        visibility(true),
        ...(isHeadsUp ? [`    touchable region=SkRegion((${bounds.join()}))`] : []),
        frameLine(phone, shortRect(isHeadsUp ? [0, 0, width, height] : bounds)),
      ];
      return {
        name: isHeadsUp ? shadeWindow(phone) : windowName("com.example.chat"),
        visible: true,
        details,
      };
    });
}

function frameLine({ profile }: Phone, frame: string): string {
  return profile.current.apiLevel >= 31
    ? `    Frames: parent=${frame} display=${frame} frame=${frame} last=${frame}`
    : `    mFrame=${frame} last=${frame}`;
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
function keyboardWindow(phone: Phone): ListedWindow {
  const { windowManager, users } = phone;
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
      frameLine(phone, frame),
    ],
  };
}

function visibility(visible: boolean): string {
  return `    mViewVisibility=0x${visible ? 0 : 8} mHaveFrame=true mObscured=false`;
}
