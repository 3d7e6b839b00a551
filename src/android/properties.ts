import type { Command } from "./command.ts";
import { getSettingCommand, parseSetting } from "./settings.ts";

export function propertyCommand(name: string): Command {
  return { argv: ["getprop", name] };
}

/** Android 7 brought the paste key. */
export const firstApiWithPaste = 24;

export const apiLevelCommand: Command = propertyCommand("ro.build.version.sdk");

export function parseApiLevel(text: string): number | null {
  const level = /^\s*(\d{1,3})\s*$/.exec(text)?.[1];
  return level === undefined ? null : Number(level);
}

/** The language that the person chose, then the one that the phone came with. Android 5 has other names for them. */
export function localeCommands(apiLevel: number | null): Command[] {
  const names =
    apiLevel !== null && apiLevel < 23
      ? ["persist.sys.language", "ro.product.locale.language"]
      : ["persist.sys.locale", "ro.product.locale"];
  return names.map(propertyCommand);
}

/** The first BCP 47 tag, without the extensions that hold preferences such as the first day of the week. */
export function parseLocale(text: string): string | null {
  return /^([a-z]{2,3}(?:-[A-Z][a-z]{3})?(?:-(?:[A-Z]{2}|\d{3}))?)(?:[-,]\S*)?$/m.exec(text)?.[1] ?? null;
}

export const dateCommand: Command = { argv: ["date", "+%Y-%m-%d %H:%M %A"], timeoutMs: 2000 };

export function parseDate(text: string): string | null {
  return /\d{4}-\d\d-\d\d \d\d:\d\d(?: [A-Za-z]{3,9})?/.exec(text)?.[0] ?? null;
}

/** Unique to a phone until its factory reset, even where its maker gave every phone the same serial. */
export const androidIdCommand: Command = getSettingCommand("secure", "android_id");

/** Null when the phone refuses to say. */
export function parseAndroidId(text: string): string | null {
  return /^[0-9a-f]{8,16}$/i.exec(parseSetting(text)?.trim() ?? "")?.[0] ?? null;
}
