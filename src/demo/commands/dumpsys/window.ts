import type { Phone } from "../../system/phone.ts";
import { type PhysicalDisplay, physicalDisplays } from "../../system/physical-displays.ts";
import type { Size } from "../../views/geometry.ts";
import { insetsLines } from "./insets.ts";
import { activityRecord, coverActivity, coverWindow, identityHash, windowName } from "./records.ts";
import { focusedWindow, listWindows, windowLines } from "./window-list.ts";

const windowsTitle = "WINDOW MANAGER WINDOWS (dumpsys window windows)";

/** A window's details come only with `-a`, with the section's name, or with a part of the window's own. */
export function windowDump(phone: Phone, section: string | undefined): string[] {
  const sections = new Map<string, (phone: Phone, detailed: boolean) => string[]>([
    ["policy", policySection],
    ["displays", displaysSection],
    ["windows", windowsSection],
  ]);
  if (section === undefined || section === "-a")
    return [...sections.values()].flatMap((dump) => [...dump(phone, section === "-a"), ""]);
  const dump = sections.get(section);
  if (dump) return dump(phone, true);
  const named = listWindows(phone).filter(({ name }) => name.includes(section));
  if (named.length > 0) return [windowsTitle, ...windowLines(phone, named, true)];
  return [`Bad window command, or no windows match: ${section}`, "Use -h for help."];
}

function policySection(phone: Phone): string[] {
  return [
    "WINDOW MANAGER POLICY STATE (dumpsys window policy)",
    "    mSafeMode=false mSystemReady=true mSystemBooted=true",
    ...keyguardLines(phone),
  ];
}

/** Each version has its own field for the lock, and prints no other here. */
function keyguardLines({ display, keyguard, profile }: Phone): string[] {
  const { apiLevel } = profile.current;
  const locked = String(keyguard.locked);
  if (apiLevel < 26) return [`    mShowingLockscreen=${locked} mShowingDream=false`];
  if (apiLevel < 28)
    return [`    mShowingDream=false mDreamingLockscreen=${locked} mDreamingSleepToken=null`];
  if (apiLevel < 29) return [`    mStatusBar=${windowName("StatusBar")} isStatusBarKeyguard=${locked}`];
  return [
    "    KeyguardServiceDelegate",
    `      showing=${locked}`,
    "      showingAndNotOccluded=true",
    `      inputRestricted=${locked}`,
    "      occluded=false",
    `      secure=${locked}`,
    "      dreaming=false",
    `      screenState=SCREEN_STATE_${display.awake ? "ON" : "OFF"}`,
    `      interactiveState=INTERACTIVE_STATE_${display.awake ? "AWAKE" : "SLEEP"}`,
    "      KeyguardStateMonitor",
    `        mIsShowing=${locked}`,
    `        mInputRestricted=${locked}`,
  ];
}

function displaysSection(phone: Phone): string[] {
  return [
    "WINDOW MANAGER DISPLAY CONTENTS (dumpsys window displays)",
    ...physicalDisplays(phone).flatMap((display) => displayLines(phone, display)),
  ];
}

// Android 10 moved the focus and the rotation from the "windows" section to here.
function displayLines(phone: Phone, display: PhysicalDisplay): string[] {
  const { apiLevel, sizeOverride } = phone.profile.current;
  const { id, isCover, panel, size, density, rotation } = display;
  const text = ({ width, height }: Size): string => `${width}x${height}`;
  const base = sizeOverride && !isCover ? ` base=${text(sizeOverride)} ${density}dpi` : "";
  const short = Math.min(size.width, size.height);
  const long = Math.max(size.width, size.height);
  const geometry = [
    `  Display: mDisplayId=${id}${apiLevel >= 31 ? " (organized)" : ""}`,
    `    init=${text(panel)} ${panel.density}dpi${base} cur=${text(size)} app=${text(size)} rng=${short}x${short}-${long}x${long}`,
  ];
  if (apiLevel < 29) return geometry;
  const awake = String(phone.display.awake);
  const locked = String(phone.keyguard.locked && !isCover);
  return [
    ...geometry,
    ...(isCover ? [`  mCurrentFocus=${coverWindow}`, `  mFocusedApp=${coverActivity}`] : focusLines(phone)),
    "  DisplayPolicy",
    `    mAwake=${awake} mScreenOnEarly=${awake}`,
    ...(apiLevel >= 31
      ? [`    mShowingDream=false mDreamingLockscreen=${locked}`, `    isKeyguardShowing=${locked}`]
      : []),
    "  DisplayRotation",
    `    mRotation=${rotation} mDeferredRotationPauseCount=0`,
    ...insetsLines(phone, display),
  ];
}

function windowsSection(phone: Phone, detailed: boolean): string[] {
  const rotation = `  mRotation=${phone.windowManager.rotation} mAltOrientation=false`;
  return [
    windowsTitle,
    ...windowLines(phone, listWindows(phone), detailed),
    ...(phone.profile.current.apiLevel < 29 ? [...focusLines(phone), rotation] : []),
  ];
}

function focusLines(phone: Phone): string[] {
  const { apiLevel, nullFocus } = phone.profile.current;
  if (nullFocus) return ["  mCurrentFocus=null", "  mFocusedApp=null"];
  const { task, page } = phone.activities.foreground;
  const record = activityRecord(phone, task, page);
  const token = `AppWindowToken{${identityHash(`app ${record}`)} token=Token{${identityHash(`token ${record}`)} ${record}}}`;
  return [`  mCurrentFocus=${focusedWindow(phone)}`, `  mFocusedApp=${apiLevel >= 29 ? record : token}`];
}
