import { settingNames, settingsTable, type SettingGroup, type SettingName } from "../../core/settings.ts";

/** The settings that people change. Every other one, and so any new one, is folded under Advanced. */
const common: readonly SettingName[] = [
  "maxSteps",
  "timeLimitMs",
  "maxTokens",
  "uncheckedTargets",
  "approvalWaitMs",
  "screenshots",
  "retentionDays",
  "rememberRoutes",
];

export const advancedNames = settingNames.filter((name) => !common.includes(name));

function groupsOf(names: readonly SettingName[]): Map<SettingGroup, SettingName[]> {
  return Map.groupBy(names, (name) => settingsTable[name].group);
}

export const commonGroups = groupsOf(common);
export const advancedGroups = groupsOf(advancedNames);
