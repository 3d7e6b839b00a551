import type { Action } from "./actions.ts";
import type { Capture } from "./device.ts";
import { findings, type FindingKey } from "./messages/findings.ts";
import type { TaplineError } from "./messages/errors.ts";
import type { Verdict } from "./records/records.ts";
import { fill, type Params, type ParamsOf } from "./messages/template.ts";

/** In the order in which a first connection meets them. */
export const checkIds = [
  "browser",
  "usb",
  "interface",
  "authorization",
  "android",
  "video",
  "input",
  "touch",
  "tree",
  "unicode",
  "storage",
  "model",
] as const;

export type CheckId = (typeof checkIds)[number];
export type CheckStatus = (typeof findings)[FindingKey][0];

export interface Finding {
  status: CheckStatus;
  message: string;
  messageKey: FindingKey;
  params: Params;
  /** The error that the message quotes as its `{reason}`. */
  cause: TaplineError | null;
}

export type Check = { id: CheckId } & Finding;

export function finding<Key extends FindingKey>(
  messageKey: Key,
  ...[params]: ParamsOf<(typeof findings)[Key][1]>
): Finding {
  const [status, template] = findings[messageKey];
  return { status, message: fill(template, params), messageKey, params: params ?? {}, cause: null };
}

type KeyWithReason = {
  [Key in FindingKey]: (typeof findings)[Key][1] extends `${string}{reason}${string}` ? Key : never;
}[FindingKey];

export function findingFrom(messageKey: KeyWithReason, cause: TaplineError): Finding {
  return { ...finding(messageKey, { reason: cause.message }), cause };
}

/** Matches the ADB interface of any maker. `uaccess` works only in a file that sorts before 73-seat-late.rules. */
export const udev = {
  file: "/etc/udev/rules.d/51-android.rules",
  rule: 'SUBSYSTEM=="usb", ENV{ID_USB_INTERFACES}=="*:ff4201:*", TAG+="uaccess"',
} as const;

export const measurementIds = ["roundTrip", "state", "frame", "screenshot", "tree", "apps"] as const;
export type MeasurementId = (typeof measurementIds)[number];

export type SkipReason = "noVideo" | "treeOff" | "locked" | "inSession";

export type Measurement = { id: MeasurementId } & (
  | { status: "pass"; ms: number }
  | { status: "fail"; error: TaplineError }
  | { status: "skip"; reason: SkipReason }
);

export const settingsPackage = "com.android.settings";

/** All that the self-test ever does to a phone. The page lists it before it asks. */
export const touchSteps = [
  { id: "openSettings", action: { action: "open_app", app: settingsPackage } },
  { id: "scroll", action: { action: "scroll", direction: "down" } },
  { id: "home", action: { action: "key", key: "home" } },
] as const satisfies readonly { id: string; action: Action }[];

export type TouchResult = { id: (typeof touchSteps)[number]["id"] } & (
  | { verdict: Verdict; ms: number }
  | { error: TaplineError }
);

export interface SelfTest {
  /** As the phone names itself. */
  model: string | null;
  capture: Capture;
  measurements: Measurement[];
  /** Null when the test only read. It lists the steps that were reached. */
  touch: { sessionId: string; steps: TouchResult[] } | null;
}
