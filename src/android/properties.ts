import type { Command } from "./command.ts";

export function propertyCommand(name: string): Command {
  return { argv: ["getprop", name] };
}

export const apiLevelCommand: Command = propertyCommand("ro.build.version.sdk");

export function parseApiLevel(text: string): number | null {
  const level = /^\s*(\d{1,3})\s*$/.exec(text)?.[1];
  return level === undefined ? null : Number(level);
}
