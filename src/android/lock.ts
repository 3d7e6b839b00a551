import type { Command } from "./command.ts";
import { mainDisplayLines } from "./windows.ts";

export const policyCommand: Command = {
  argv: ["dumpsys", "window", "policy"],
  filter: "Lockscreen=|Keyguard|[sS]howing=|interactiveState=|mAwake=",
};

export const powerCommand: Command = { argv: ["dumpsys", "power"], filter: "mWakefulness=" };

// Each Android version has its own field. `showingAndNotOccluded` is true on unlocked phones too.
const keyguardField =
  /(?:^|\s)(?:mShowingLockscreen|mDreamingLockscreen|isStatusBarKeyguard|mIsShowing|isKeyguardShowing|showing)=(true|false)\b/g;

export function parseKeyguardShowing(text: string): boolean | null {
  const values = Array.from(mainDisplayLines(text).join("\n").matchAll(keyguardField), ([, value]) => value);
  return values.length === 0 ? null : values.includes("true");
}

/** `screenState` is not used, because it stays ON with an always-on display. */
export function parseAwake(text: string): boolean | null {
  const wakefulness = /\bmWakefulness=(\w+)/.exec(text)?.[1];
  if (wakefulness) return wakefulness === "Awake" || wakefulness === "1";
  const interactive = /\binteractiveState=(\w+)/.exec(text)?.[1];
  if (interactive) return interactive === "INTERACTIVE_STATE_AWAKE" || interactive === "2";
  const awake = /\bmAwake=(true|false)/.exec(text)?.[1];
  return awake === undefined ? null : awake === "true";
}
