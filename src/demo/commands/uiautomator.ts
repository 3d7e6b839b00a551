import { sleep } from "../io/waiting.ts";
import { FileError } from "../shell/file-system.ts";
import { type Command, print, type Process } from "../shell/process.ts";
import { openOutput } from "../shell/redirect.ts";
import { accessibilityWindows } from "../system/accessibility.ts";
import type { Phone } from "../system/phone.ts";
import { dumpHierarchy } from "../views/hierarchy.ts";

const idlePollMs = 50;
export const miuiNoise = [
  "java.io.FileNotFoundException: /data/system/theme_config/theme_compatibility.xml: open failed: ENOENT (No such file or directory)",
  "\tat libcore.io.IoBridge.open(IoBridge.java:574)",
  "\tat java.io.FileInputStream.<init>(FileInputStream.java:160)",
  "\tat miui.content.res.ThemeCompatibility.<clinit>(ThemeCompatibility.java:31)",
];

/** Only one UiAutomation client can be attached, so a dump that overlaps another is killed. */
export function uiautomator(phone: Phone): Command {
  const { automation, profile } = phone;
  const command: Command = async (process) => {
    if (process.args[0] !== "dump")
      return print(process.stderr, "Usage: uiautomator <subcommand> [options]", 1);
    automation.maxConcurrent = Math.max(
      automation.maxConcurrent,
      automation.dumps + phone.treeReaders.size + 1,
    );
    if (automation.dumps + phone.treeReaders.size > 0 || profile.current.dump === "killed") {
      automation.killed++;
      return print(process.stderr, "Killed", 137);
    }
    automation.dumps++;
    // With auto-rotate off, a dump notes how the display is turned, and locks it to that as it ends.
    const locked = phone.settings.isOn("autoRotate") ? undefined : phone.windowManager.rotation;
    try {
      await sleep(profile.current.commandDelaysMs.uiautomator ?? 0, process.signal);
      const status = await dump(phone, process);
      if (locked !== undefined) phone.settings.put("system/user_rotation", String(locked));
      return status;
    } finally {
      automation.dumps--;
      if (process.signal.aborted) automation.killed++;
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
  const { active, context } = accessibilityWindows(phone);
  const xml = dumpHierarchy(active.root, active.packageName, context);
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
