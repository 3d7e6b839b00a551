/** The one definition of each setting. */
export const settingsTable = {
  maxSteps: { default: 50, min: 1, max: 1000 },
  maxOperations: { default: 100, min: 1, max: 10_000 },
  maxFailures: { default: 5, min: 1, max: 100 },
  timeLimitMs: { default: 600_000, min: 1000, max: 86_400_000 },
  actionLimitMs: { default: 30_000, min: 1000, max: 600_000 },
  approvalWaitMs: { default: 300_000, min: 1000, max: 3_600_000 },
  reconnectWaitMs: { default: 30_000, min: 0, max: 600_000 },
  busyWaitMs: { default: 30_000, min: 0, max: 600_000 },
  uncheckedTargets: { default: "allow", options: ["allow", "ask"] },
  /** 0 is no limit. */
  maxTokens: { default: 0, min: 0, max: 100_000_000 },
  settleLimitMs: { default: 5000, min: 0, max: 60_000 },
  findLimitMs: { default: 17_000, min: 0, max: 600_000 },
  tree: { default: "parallel", options: ["parallel", "wait", "off"] },
} as const;

type ValueOf<Definition> = Definition extends { options: readonly (infer Option)[] } ? Option : number;

export type Settings = {
  -readonly [Name in keyof typeof settingsTable]: ValueOf<(typeof settingsTable)[Name]>;
};

export const defaultSettings = Object.fromEntries(
  Object.entries(settingsTable).map(([name, definition]) => [name, definition.default]),
) as Settings;
