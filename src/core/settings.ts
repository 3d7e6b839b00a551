/** The one definition of each setting. */
export const settingsTable = {
  maxSteps: { default: 50, min: 1, max: 1000 },
  /** 0 is no limit. */
  maxTokens: { default: 0, min: 0, max: 100_000_000 },
  settleLimitMs: { default: 5000, min: 0, max: 60_000 },
  tree: { default: "parallel", options: ["parallel", "wait", "off"] },
} as const;

type ValueOf<Definition> = Definition extends { options: readonly (infer Option)[] } ? Option : number;

export type Settings = {
  -readonly [Name in keyof typeof settingsTable]: ValueOf<(typeof settingsTable)[Name]>;
};

export const defaultSettings = Object.fromEntries(
  Object.entries(settingsTable).map(([name, definition]) => [name, definition.default]),
) as Settings;
