import { keyNames, type KeyName } from "../../core/keys.ts";

/** Maestro's name for each key that both have. */
const maestroKeyNames: Partial<Record<KeyName, string>> = {
  back: "Back",
  home: "Home",
  enter: "Enter",
  delete: "Backspace",
  tab: "Tab",
  escape: "Escape",
  volume_up: "Volume Up",
  volume_down: "Volume Down",
  up: "Remote Dpad Up",
  down: "Remote Dpad Down",
  left: "Remote Dpad Left",
  right: "Remote Dpad Right",
  menu: "Remote Menu",
  media_play_pause: "Remote Media Play Pause",
};

export function spellKey(key: KeyName): string {
  return maestroKeyNames[key] ?? key;
}

export const keysByName: Record<string, KeyName> = Object.fromEntries(
  keyNames.flatMap((key) => [[key, key] as const, [spellKey(key), key] as const]),
);
