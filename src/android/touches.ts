import type { Command } from "./command.ts";

/** Never ends. Injected input enters above the kernel, so what it prints comes from the hardware. */
export const touchEventsCommand: Command = { argv: ["getevent", "-lt"] };

/** Sensors and buttons report here too. A finger gets a tracking id when it lands, and ffffffff when it lifts. */
export function startsContact(line: string): boolean {
  return /\bABS_MT_TRACKING_ID\s+(?!ffffffff)[0-9a-f]{8}\b/.test(line);
}
