import { parseErrorDialog } from "../android/crashes.ts";
import { parseEditor } from "../android/editor.ts";
import { hasKeyboardInset, parseKeyboardBounds } from "../android/input/keyboard-bounds.ts";
import { keyboardCommand, parseKeyboard } from "../android/input/keyboard.ts";
import { parseAwake, parseKeyguardShowing, policyCommand, powerCommand } from "../android/lock.ts";
import {
  activitiesCommand,
  displaysCommand,
  isShadeWindow,
  naturalSizeCommand,
  parseDisplay,
  parseFocusedWindow,
  parseForeground,
  parseNaturalSize,
  shadePackage,
  windowsCommand,
} from "../android/windows.ts";
import { orient, type Size } from "../core/geometry.ts";
import type { PhoneState } from "./phone.ts";
import type { Shell } from "./shell.ts";

/** Asks the phone what is in front and whether it can be used. The commands run in parallel. */
export async function readState(
  shell: Shell,
  apiLevel: number | null,
  pictureSize: Size,
  signal: AbortSignal,
): Promise<PhoneState> {
  const [displays, windows, policy, power, inputMethod] = await Promise.all([
    shell.text(displaysCommand, signal),
    apiLevel === null || apiLevel < 29 ? shell.text(windowsCommand, signal) : "",
    shell.text(policyCommand, signal),
    shell.text(powerCommand, signal),
    shell.text(keyboardCommand, signal).catch(() => ""),
  ]);

  // Some images leave the focus empty after a cold start; the resumed activity still names the app.
  const focus = [windows, displays].map(parseForeground).find(({ package: name }) => name !== null);
  const foreground = focus ?? parseForeground(await shell.text(activitiesCommand, signal));

  const display = parseDisplay(displays);
  const size =
    display.size ??
    orient(parseNaturalSize(await shell.text(naturalSizeCommand, signal)) ?? pictureSize, pictureSize);
  const keyboard = parseKeyboard(inputMethod);
  // A hung app stalls the keyboard's dump, but the window manager still knows.
  const keyboardShown = keyboard.shown ?? (hasKeyboardInset(displays) || null);
  const keyguards = [policy, displays].map(parseKeyguardShowing);
  const keyguard = keyguards.includes(true) || (keyguards.includes(false) ? false : null);
  const focusedWindow = parseFocusedWindow(windows) ?? parseFocusedWindow(displays);
  // The app behind the open shade stays the focused one, though the picture and the tree are the shade's.
  const isShadeOpen = isShadeWindow(focusedWindow) && keyguard !== true;
  return {
    ...(isShadeOpen ? { package: shadePackage, activity: null } : foreground),
    size,
    rotation: display.rotation ?? parseDisplay(windows).rotation,
    keyguard,
    awake: parseAwake(`${power}\n${policy}`),
    keyboardShown,
    keyboardBounds: keyboardShown ? parseKeyboardBounds({ displays, windows, inputMethod }, size) : null,
    editor: parseEditor(inputMethod),
    takesText: keyboard.requested,
    errorDialog: parseErrorDialog(focusedWindow),
  };
}
