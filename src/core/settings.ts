/**
 * The one definition of each setting. A script's `limits` may override any for its own session, except those marked
 * `guarded`: they decide what is checked, kept or held. A script may change those only in their `safer` direction.
 */
export const settingsTable = {
  maxSteps: { group: "budgets", default: 50, min: 1, max: 1000 },
  maxOperations: { group: "budgets", default: 100, min: 1, max: 10_000 },
  maxFailures: { group: "budgets", default: 5, min: 1, max: 100 },
  /** 0 is no limit. */
  maxTokens: { group: "budgets", default: 0, min: 0, max: 100_000_000 },
  timeLimitMs: { group: "budgets", default: 600_000, min: 1000, max: 86_400_000 },
  actionLimitMs: { group: "budgets", default: 30_000, min: 1000, max: 600_000 },
  maxRepeats: { group: "budgets", default: 3, min: 1, max: 20 },
  maxContinuations: { group: "budgets", default: 10, min: 0, max: 100 },
  maxSameFaults: { group: "budgets", default: 10, min: 1, max: 10_000 },

  uncheckedTargets: { group: "safety", default: "ask", options: ["allow", "ask"] },
  approvalWaitMs: { group: "safety", default: 300_000, min: 1000, max: 3_600_000 },
  treeWaitMs: { group: "safety", default: 3000, min: 500, max: 15_000, guarded: true, safer: "higher" },
  targetChangePercent: { group: "safety", default: 2, min: 0, max: 20, guarded: true, safer: "lower" },

  tree: { group: "screen", default: "parallel", options: ["parallel", "wait", "off"] },
  settleLimitMs: { group: "screen", default: 5000, min: 0, max: 60_000 },
  quietMs: { group: "screen", default: 150, min: 100, max: 3000 },
  patientMs: { group: "screen", default: 750, min: 150, max: 5000 },
  latePageMs: { group: "screen", default: 2000, min: 0, max: 10_000 },
  /** Chromium's H.264 encoder moved a cell by at most 6, and one changed digit by over 100. */
  noiseLevel: { group: "screen", default: 12, min: 4, max: 40, guarded: true, safer: "lower" },
  /**
   * Long enough for a slow phone's dump, but less than the 10 s after which a screen that never idles fails.
   */
  readBackWaitMs: { group: "screen", default: 6000, min: 500, max: 15_000, guarded: true, safer: "higher" },
  findLimitMs: { group: "screen", default: 17_000, min: 0, max: 600_000 },
  optionalLimitMs: { group: "screen", default: 7000, min: 0, max: 600_000 },

  imageShortSide: { group: "model", default: 768, min: 280, max: 768 },
  imageQualityPercent: { group: "model", default: 85, min: 30, max: 100 },
  /** Long, because a local model on a CPU says nothing while it loads and reads the image. */
  replyWaitMs: { group: "model", default: 120_000, min: 5000, max: 1_800_000 },
  requestRetries: { group: "model", default: 2, min: 0, max: 10 },
  replyAttempts: { group: "model", default: 3, min: 1, max: 10 },

  reconnectWaitMs: { group: "phones", default: 30_000, min: 0, max: 600_000 },
  busyWaitMs: { group: "phones", default: 30_000, min: 0, max: 600_000 },
  leaseMs: { group: "phones", default: 600_000, min: 10_000, max: 86_400_000, guarded: true, safer: "lower" },

  screenshots: { group: "data", default: "keep", options: ["keep", "none"], guarded: true },
  rememberRoutes: { group: "data", default: "on", options: ["on", "off"], guarded: true },
  /** 0 keeps every session. */
  retentionDays: { group: "data", default: 7, min: 0, max: 3650, guarded: true },
} as const;

type ValueOf<Definition> = Definition extends { options: readonly (infer Option)[] } ? Option : number;

export type SettingName = keyof typeof settingsTable;
export type SettingGroup = (typeof settingsTable)[SettingName]["group"];

export type Settings = {
  -readonly [Name in SettingName]: ValueOf<(typeof settingsTable)[Name]>;
};

export const settingNames = Object.keys(settingsTable) as SettingName[];

export const defaultSettings = Object.fromEntries(
  Object.entries(settingsTable).map(([name, definition]) => [name, definition.default]),
) as Settings;

/** The guarded settings in which `settings` is less safe than `saved`, or differs where neither way is safer. */
export function loosenedSettings(settings: Settings, saved: Settings): SettingName[] {
  return settingNames.filter((name) => {
    const definition = settingsTable[name];
    if (!("guarded" in definition) || settings[name] === saved[name]) return false;
    return !("safer" in definition) || settings[name] > saved[name] !== (definition.safer === "higher");
  });
}
