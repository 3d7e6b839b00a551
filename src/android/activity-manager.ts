import { launcherIntent } from "./apps.ts";
import { linesOf, type Command } from "./command.ts";
import type { Component } from "./component.ts";

/** As the launcher starts an app, so a running one resumes where it was. `monkey` would turn on auto-rotate. */
export function launchCommand(component: Component): Command {
  const newTaskOrResume = "0x10200000";
  const name = `${component.package}/${component.activity}`;
  return { argv: ["am", "start", ...launcherIntent, "-f", newTaskOrResume, "-n", name] };
}

/** Why `am start` failed, or null. Its exit code says nothing, and its warnings mean success. */
export function parseStartFailure(text: string): string | null {
  const failures = linesOf(text).filter((line) =>
    /^(?:Error\b|Security exception|[\w.]*Exception\b)/.test(line),
  );
  return failures.at(-1)?.replace(/\.$/, "") ?? null;
}
