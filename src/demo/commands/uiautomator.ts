import { sleep } from "../io/waiting.ts";
import { FileError } from "../shell/file-system.ts";
import { type Command, print, type Process } from "../shell/process.ts";
import { openOutput } from "../shell/redirect.ts";
import type { Phone } from "../system/phone.ts";
import { Frame } from "../views/frame.ts";
import { dumpHierarchy } from "../views/hierarchy.ts";

const idlePollMs = 50;
const miuiNoise = [
  "java.io.FileNotFoundException: /data/system/theme_config/theme_compatibility.xml: open failed: ENOENT (No such file or directory)",
  "\tat libcore.io.IoBridge.open(IoBridge.java:574)",
  "\tat java.io.FileInputStream.<init>(FileInputStream.java:160)",
  "\tat miui.content.res.ThemeCompatibility.<clinit>(ThemeCompatibility.java:31)",
];

/** Only one UiAutomation client can be attached, so a dump that overlaps another is killed. */
export function uiautomator(phone: Phone): Command {
  const { dumps, profile } = phone;
  const command: Command = async (process) => {
    if (process.args[0] !== "dump")
      return print(process.stderr, "Usage: uiautomator <subcommand> [options]", 1);
    dumps.maxConcurrent = Math.max(dumps.maxConcurrent, dumps.running + 1);
    if (dumps.running > 0 || profile.current.dump === "killed") {
      dumps.killed++;
      return print(process.stderr, "Killed", 137);
    }
    dumps.running++;
    try {
      await sleep(profile.current.commandDelaysMs.uiautomator ?? 0, process.signal);
      return await dump(phone, process);
    } finally {
      dumps.running--;
      if (process.signal.aborted) dumps.killed++;
    }
  };
  command.ownsDelay = true;
  return command;
}

/** As on Android, a failure goes to stderr with status 0, and leaves an earlier dump in place. */
async function dump(phone: Phone, process: Process): Promise<number> {
  const { stdout, stderr, signal } = process;
  const mode = phone.profile.current.dump;
  if (mode === "noisy") await print(stderr, miuiNoise);
  if (!(await becomesIdle(phone, signal))) return print(stderr, "ERROR: could not get idle state.");
  if (mode === "nullRoot" || !phone.display.awake)
    return print(stderr, "ERROR: null root node returned by UiTestAutomationBridge.");
  const path = process.args.slice(1).find((arg) => !arg.startsWith("-")) ?? "/sdcard/window_dump.xml";
  const xml = activeWindowXml(phone);
  try {
    await openOutput(path, process, phone.files).write(
      mode === "truncated" ? xml.slice(0, xml.length >> 1) : xml,
    );
  } catch (error) {
    // Android reports success even when it could not write the file.
    if (!(error instanceof FileError)) throw error;
  }
  return print(stdout, `UI hierchary dumped to: ${path}`); // The misspelling is Android's.
}

async function becomesIdle(
  { profile, display, windowManager }: Phone,
  signal: AbortSignal,
): Promise<boolean> {
  const deadline = performance.now() + profile.current.dumpIdleLimitMs;
  while (display.awake && windowManager.shownPage.neverIdle) {
    if (performance.now() >= deadline) return false;
    await sleep(idlePollMs, signal);
  }
  return true;
}

function activeWindowXml(phone: Phone): string {
  const { windowManager, profile, inputMethod } = phone;
  const { page, dialog } = windowManager.windows(new Frame());
  const pageRoot = windowManager.shownPage.drawnOnCanvas
    ? { ...page.root, widget: {}, children: [] }
    : page.root;
  return dumpHierarchy(dialog?.root ?? pageRoot, {
    packageName: activePackage(phone),
    pixelsPerDp: windowManager.pixelsPerDp,
    focused: inputMethod.focused,
    rotation: windowManager.rotation,
    apiLevel: profile.current.apiLevel,
    leakPasswords: profile.current.leakPasswords,
  });
}

function activePackage({ keyguard, appErrors, activities }: Phone): string {
  if (keyguard.locked) return "com.android.systemui";
  return appErrors.shown ? "android" : activities.foreground.task.app.package;
}
