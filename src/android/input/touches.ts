import type { Command } from "../command.ts";

/** It never exits. Injected input enters above the kernel, so what it prints comes from the hardware. */
export const touchEventsCommand: Command = { argv: ["getevent", "-lt"] };

/**
 * Sensors and buttons report here too. A finger gets a tracking id when it lands, and ffffffff when it lifts. A stylus
 * or an old panel only presses BTN_TOUCH, and most panels do both.
 */
export function startsContact(line: string): boolean {
  return /\b(?:ABS_MT_TRACKING_ID\s+(?!ffffffff)[0-9a-f]{8}|BTN_TOUCH\s+DOWN)\b/.test(line);
}

/** Describes the input devices that the shell may open. */
export const inputDevicesCommand: Command = { argv: ["getevent", "-lp"] };

/** Whether one of them reports positions, and contacts in a way that `startsContact` knows. A pen's is not enough. */
export function hasTouchPanel(text: string): boolean {
  return text
    .split("add device")
    .some(
      (device) =>
        /\b(?:ABS_MT_TRACKING_ID|BTN_TOUCH)\b/.test(device) &&
        (/\bABS_MT_POSITION_X\b/.test(device) ||
          (/\bABS_X\b/.test(device) && !/\bBTN_(?:TOOL_PEN|DIGI)\b/.test(device))),
    );
}
