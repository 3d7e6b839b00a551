import type { Size } from "../core/geometry.ts";
import { linesOf, type Command } from "./command.ts";
import { isPackageName, parseComponent } from "./component.ts";

const focusFields = "Display: |Display #|mCurrentFocus=|mFocusedApp=|mRotation=| cur=|Lockscreen=|Keyguard";

export const displaysCommand: Command = {
  argv: ["dumpsys", "window", "displays"],
  filter: `${focusFields}|type=ime |type=ITYPE_IME `,
};

/** Where the focus lines are before Android 10. Bare `dumpsys window` also prints those of the last ANR. */
export const windowsCommand: Command = {
  argv: ["dumpsys", "window", "windows"],
  filter: `${focusFields}|Window #|touchable region=`,
};

export const activitiesCommand: Command = {
  argv: ["dumpsys", "activity", "activities"],
  filter: "Display #|ResumedActivity|mFocusedActivity",
};

export interface Foreground {
  package: string | null;
  activity: string | null;
}

/** Foldables and mirroring add displays, often listed first. Keeps display 0's lines and the shared ones. */
export function mainDisplayLines(text: string): string[] {
  let onMainDisplay = true;
  return linesOf(text).filter((line) => {
    const id = /^\s*Display(?:: mDisplayId=| #)(\d+)/.exec(line)?.[1];
    if (id !== undefined) onMainDisplay = id === "0";
    return onMainDisplay;
  });
}

/** The title of the window that takes input, which may be a dialog or a system window. */
export function parseFocusedWindow(text: string): string | null {
  const titles = mainDisplayLines(text).map(
    (line) => /mCurrentFocus=Window\{\w+ (?:u\d+ )?([^}]*)/.exec(line)?.[1],
  );
  return titles.findLast((title) => title !== undefined) ?? null;
}

/** The shade got its own window in Android 11. The lock screen is part of it. */
export function isShadeWindow(title: string | null): boolean {
  return title === "NotificationShade" || title === "StatusBar";
}

export const shadePackage = "com.android.systemui";

/** From Android 7. */
export const closeShadeCommand: Command = { argv: ["cmd", "statusbar", "collapse"] };

export function parseForeground(text: string): Foreground {
  const lines = mainDisplayLines(text);
  const [title = ""] = parseFocusedWindow(text)?.split(" ") ?? [];
  const window = parseComponent(title);
  if (window) return window;
  // During a transition, or under a popup or a system window, the focused window names no activity.
  const record =
    activityIn(lines.findLast((line) => line.includes("mFocusedApp=") && line.includes("ActivityRecord"))) ??
    activityIn(lines.find((line) => /(?:ResumedActivity|mFocusedActivity)[:=] ?ActivityRecord/.test(line)));
  return record ?? { package: isPackageName(title) ? title : null, activity: null };
}

function activityIn(line: string | undefined): Foreground | undefined {
  return parseComponent(/ActivityRecord\{\w+ (?:u\d+ )?([^\s}]+)/.exec(line ?? "")?.[1] ?? "");
}

export interface Display {
  /** As apps and input see it: overridden and rotated. */
  size: Size | null;
  /** Quarter turns from the natural orientation. */
  rotation: number | null;
}

export function parseDisplay(text: string): Display {
  const main = mainDisplayLines(text).join("\n");
  const [, width, height] = /\bcur=(\d+)x(\d+)/.exec(main) ?? [];
  // A window's configuration also says `mRotation=ROTATION_90`; only the display's own field is a bare digit.
  const rotation = /\bmRotation=([0-3])\b/.exec(main)?.[1];
  return { size: sizeOf(width, height), rotation: rotation === undefined ? null : Number(rotation) };
}

export const naturalSizeCommand: Command = { argv: ["wm", "size"] };

/** The size in use, not yet rotated. */
export function parseNaturalSize(text: string): Size | null {
  const [, width, height] =
    /Override size: (\d+)x(\d+)/.exec(text) ?? /Physical size: (\d+)x(\d+)/.exec(text) ?? [];
  return sizeOf(width, height);
}

function sizeOf(width: string | undefined, height: string | undefined): Size | null {
  return Number(width) > 0 && Number(height) > 0 ? { width: Number(width), height: Number(height) } : null;
}
