import { intentArguments, launcherIntent, type Intent } from "./apps.ts";
import type { Command } from "./command.ts";
import type { Component } from "./component.ts";
import { parseFailure } from "./failure.ts";

/** As the launcher starts an app, so a running one resumes where it was. `monkey` would turn on auto-rotate. */
export function launchCommand(component: Component): Command {
  const newTaskOrResume = "0x10200000";
  const name = `${component.package}/${component.activity}`;
  return { argv: ["am", "start", ...launcherIntent, "-f", newTaskOrResume, "-n", name] };
}

export function startIntentCommand(intent: Intent): Command {
  return { argv: ["am", "start", ...intentArguments(intent)] };
}

/** Why `am start` failed, or null. Its exit code says nothing, and its warnings mean success. */
export function parseStartFailure(text: string): string | null {
  return parseFailure(text);
}
