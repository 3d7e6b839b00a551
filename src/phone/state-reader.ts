import { parseErrorDialog } from "../android/crashes.ts";
import { keyboardCommand, parseKeyboard } from "../android/keyboard.ts";
import { parseAwake, parseKeyguardShowing, policyCommand, powerCommand } from "../android/lock.ts";
import {
  activitiesCommand,
  displaysCommand,
  naturalSizeCommand,
  parseDisplay,
  parseFocusedWindow,
  parseForeground,
  parseNaturalSize,
  windowsCommand,
} from "../android/windows.ts";
import { orient, type Size } from "../core/geometry.ts";
import type { PhoneState } from "./phone.ts";
import type { Shell } from "./shell.ts";

/** Asks the phone what is in front and whether it can be used. The questions run side by side. */
export async function readState(
  shell: Shell,
  apiLevel: number | null,
  pictureSize: Size,
  signal: AbortSignal,
): Promise<PhoneState> {
  const [displays, windows, policy, power, keyboard] = await Promise.all([
    shell.text(displaysCommand, signal),
    apiLevel === null || apiLevel < 29 ? shell.text(windowsCommand, signal) : "",
    shell.text(policyCommand, signal),
    shell.text(powerCommand, signal),
    shell
      .text(keyboardCommand, signal)
      .catch(() => "")
      .then(parseKeyboard),
  ]);

  // Some images leave the focus empty after a cold start; the resumed activity still tells.
  const focus = [windows, displays].map(parseForeground).find(({ package: name }) => name !== null);
  const foreground = focus ?? parseForeground(await shell.text(activitiesCommand, signal));

  const display = parseDisplay(displays);
  const size = display.size ?? parseNaturalSize(await shell.text(naturalSizeCommand, signal)) ?? pictureSize;
  const keyguards = [policy, displays].map(parseKeyguardShowing);
  return {
    ...foreground,
    size: display.size ?? orient(size, pictureSize),
    rotation: display.rotation ?? parseDisplay(windows).rotation,
    keyguard: keyguards.includes(true) || (keyguards.includes(false) ? false : null),
    awake: parseAwake(`${power}\n${policy}`),
    keyboardShown: keyboard.shown,
    takesText: keyboard.requested,
    errorDialog: parseErrorDialog(parseFocusedWindow(windows) ?? parseFocusedWindow(displays)),
  };
}
