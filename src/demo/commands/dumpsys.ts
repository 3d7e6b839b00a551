import { type Command, print } from "../shell/process.ts";
import { isHome, type Task } from "../system/activity-manager.ts";
import { fullClassName, type Page } from "../system/app.ts";
import type { Phone } from "../system/phone.ts";
import { batteryLevel } from "../system/system-bars.ts";

/** Each dump keeps the real one's field names, nesting and order, and leaves out most of its lines. */
export function dumpsys(phone: Phone): Command {
  return ({ args: [service = "", section], stdout, stderr }) => {
    switch (service) {
      case "window":
        return print(stdout, windowDump(phone, section));
      case "activity":
        return print(stdout, activityDump(phone));
      case "power":
        return print(stdout, powerDump(phone));
      case "input_method":
        return print(stdout, inputMethodDump(phone));
      default:
        return print(stderr, `Can't find service: ${service}`);
    }
  };
}

function windowDump(phone: Phone, section: string | undefined): string[] {
  const sections = new Map([
    ["policy", policySection],
    ["displays", displaysSection],
    ["windows", windowsSection],
  ]);
  if (section === undefined) return [...sections.values()].flatMap((dump) => [...dump(phone), ""]);
  return (
    sections.get(section)?.(phone) ?? [
      `Bad window command, or no windows match: ${section}`,
      "Use -h for help.",
    ]
  );
}

function policySection({ display }: Phone): string[] {
  return [
    "WINDOW MANAGER POLICY STATE (dumpsys window policy)",
    "    mSafeMode=false mSystemReady=true mSystemBooted=true",
    "    KeyguardServiceDelegate",
    "      showing=false",
    "      showingAndNotOccluded=true",
    "      inputRestricted=false",
    "      occluded=false",
    "      secure=false",
    "      dreaming=false",
    `      screenState=SCREEN_STATE_${display.awake ? "ON" : "OFF"}`,
    `      interactiveState=INTERACTIVE_STATE_${display.awake ? "AWAKE" : "SLEEP"}`,
    "      KeyguardStateMonitor",
    "        mIsShowing=false",
    "        mInputRestricted=false",
  ];
}

// Android 10 moved the focus lines from the "windows" section to "displays".
function displaysSection(phone: Phone): string[] {
  const { width, height, density, apiLevel } = phone.profile.current;
  const size = `${width}x${height}`;
  const [short, long] = [Math.min(width, height), Math.max(width, height)];
  return [
    "WINDOW MANAGER DISPLAY CONTENTS (dumpsys window displays)",
    `  Display: mDisplayId=0${apiLevel >= 31 ? " (organized)" : ""}`,
    `    init=${size} ${density}dpi cur=${size} app=${size} rng=${short}x${short}-${long}x${long}`,
    ...(apiLevel >= 29 ? focusLines(phone) : []),
    "  DisplayPolicy",
    `    mAwake=${String(phone.display.awake)} mScreenOnEarly=${String(phone.display.awake)}`,
    "    mShowingDream=false mDreamingLockscreen=false",
    "    isKeyguardShowing=false",
    "  DisplayRotation",
    "    mRotation=0 mDeferredRotationPauseCount=0",
  ];
}

function windowsSection(phone: Phone): string[] {
  const { task, page } = phone.activities.foreground;
  const bars = ["NavigationBar0", "StatusBar", ...(phone.inputMethod.shown ? ["InputMethod"] : [])];
  const windows = [...bars.map(windowName), appWindow(task, page)];
  return [
    "WINDOW MANAGER WINDOWS (dumpsys window windows)",
    ...windows.flatMap((window, index) => [
      `  Window #${index} ${window}:`,
      "    mDisplayId=0",
      "    isVisible=true",
    ]),
    ...(phone.profile.current.apiLevel < 29 ? focusLines(phone) : []),
  ];
}

function focusLines({ activities, profile }: Phone): string[] {
  const { task, page } = activities.foreground;
  const record = activityRecord(task, page);
  const token = `AppWindowToken{${identity(`app ${record}`)} token=Token{${identity(`token ${record}`)} ${record}}}`;
  return [
    `  mCurrentFocus=${appWindow(task, page)}`,
    `  mFocusedApp=${profile.current.apiLevel >= 29 ? record : token}`,
  ];
}

function activityDump({ activities, profile }: Phone): string[] {
  const resumed = activityRecord(activities.foreground.task, activities.foreground.page);
  const { apiLevel } = profile.current;
  const resumedLine =
    apiLevel >= 33 ? `    topResumedActivity=${resumed}` : `    mResumedActivity: ${resumed}`;
  const taskLines = (task: Task, index: number): string[] => {
    const kind = `type=${isHome(task.app) ? "home" : "standard"} A=${task.app.package}`;
    const state = `U=0 visible=${String(index === 0)} mode=fullscreen sz=${task.pages.length}`;
    return [
      `  * Task{${identity(`task ${task.id}`)} #${task.id} ${kind} ${state}}`,
      ...(index === 0 ? [resumedLine] : []),
      ...task.pages.map((page, depth) => `    * Hist  #${depth}: ${activityRecord(task, page)}`).reverse(),
    ];
  };
  return [
    "ACTIVITY MANAGER ACTIVITIES (dumpsys activity activities)",
    "Display #0 (activities from top to bottom):",
    ...activities.tasks.flatMap(taskLines),
    ...(apiLevel >= 29 ? ["", `  ResumedActivity: ${resumed}`] : []),
  ];
}

function powerDump({ display, settings }: Phone): string[] {
  return [
    "POWER MANAGER (dumpsys power)",
    "",
    "Power Manager State:",
    `  mWakefulness=${display.awake ? "Awake" : "Asleep"}`,
    "  mWakefulnessChanging=false",
    "  mIsPowered=true",
    "  mPlugType=2",
    `  mBatteryLevel=${batteryLevel}`,
    `  mStayOn=${String(settings.get("global/stay_on_while_plugged_in") !== "0")}`,
  ];
}

function inputMethodDump({ inputMethod, settings }: Phone): string[] {
  const shown = String(inputMethod.shown);
  return [
    "Current Input Method Manager state:",
    `  mCurMethodId=${settings.get("secure/default_input_method") ?? "null"}`,
    `  mShowRequested=${shown} mShowExplicitlyRequested=false mShowForced=false mInputShown=${shown}`,
    "Input method service state:",
    `  mShowInputRequested=${shown} mIsInputViewShown=${shown}`,
  ];
}

function appWindow({ app }: Task, page: Page): string {
  return windowName(`${app.package}/${fullClassName(app.package, page.activity)}`);
}

function windowName(title: string): string {
  return `Window{${identity(title)} u0 ${title}}`;
}

function activityRecord({ app, id, pages }: Task, page: Page): string {
  const hash = identity(`${id} ${pages.indexOf(page)} ${page.activity}`);
  return `ActivityRecord{${hash} u0 ${app.package}/${page.activity} t${id}}`;
}

/** Stands in for Java's identity hash: the same object prints the same digits. */
function identity(seed: string): string {
  return Array.from(seed)
    .reduce((hash, character) => Math.imul(hash ^ character.charCodeAt(0), 0x01000193) & 0xfffffff, 0x11c9dc5)
    .toString(16);
}
