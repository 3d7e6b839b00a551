import { settingsTable, type SettingName, type Settings } from "../../core/settings.ts";

export type NumberName = { [Name in SettingName]: Settings[Name] extends number ? Name : never }[SettingName];

/** How many stored units make one. */
const scales = {
  second: 1000,
  minute: 60_000,
  hour: 3_600_000,
  day: 1,
  percent: 1,
  pixel: 1,
};
export type Unit = keyof typeof scales;

/** The unit in which each setting is typed. Null means a plain count. */
export const unitOf: Record<NumberName, Unit | null> = {
  maxSteps: null,
  maxOperations: null,
  maxFailures: null,
  maxTokens: null,
  timeLimitMs: "minute",
  actionLimitMs: "second",
  maxRepeats: null,
  maxContinuations: null,
  maxSameFaults: null,
  approvalWaitMs: "minute",
  treeWaitMs: "second",
  targetChangePercent: "percent",
  settleLimitMs: "second",
  quietMs: "second",
  patientMs: "second",
  latePageMs: "second",
  noiseLevel: null,
  readBackWaitMs: "second",
  findLimitMs: "second",
  optionalLimitMs: "second",
  imageShortSide: "pixel",
  imageQualityPercent: "percent",
  replyWaitMs: "second",
  requestRetries: null,
  replyAttempts: null,
  reconnectWaitMs: "second",
  busyWaitMs: "second",
  leaseMs: "minute",
  retentionDays: "day",
};

export function isNumberName(name: SettingName): name is NumberName {
  return name in unitOf;
}

function scaleOf(name: NumberName): number {
  const unit = unitOf[name];
  return unit ? scales[unit] : 1;
}

export function takesFractions(name: NumberName): boolean {
  return scaleOf(name) > 1;
}

export function toTyped(name: NumberName, stored: number): string {
  return String(Number((stored / scaleOf(name)).toFixed(3)));
}

/** Undefined for what the setting cannot hold. */
export function fromTyped(name: NumberName, typed: string): number | undefined {
  const amount = typed.trim() === "" ? NaN : Number(typed);
  const stored = takesFractions(name) ? Math.round(amount * scaleOf(name)) : amount;
  const { min, max } = settingsTable[name];
  return Number.isInteger(stored) && amount >= 0 && stored >= min && stored <= max ? stored : undefined;
}

/** A value for reading, in the field's unit, unless minutes would come out as a fraction or as many hours. */
export function toAmount(name: NumberName, stored: number): { count: number; unit: Unit | null } {
  let unit = unitOf[name];
  if (unit === "minute" && stored < scales.minute) unit = "second";
  else if (unit === "minute" && stored > scales.hour) unit = "hour";
  return { count: stored / (unit ? scales[unit] : 1), unit };
}
