import type { Extra } from "../core/device-state.ts";
import { intentArguments, launcherIntent, type Intent } from "./apps.ts";
import { linesOf, type Command } from "./command.ts";
import type { Component } from "./component.ts";
import { asDetail, parseFailure } from "./failure.ts";
import { userArguments } from "./users.ts";

/** Older versions of Android refuse `--ed`. */
const extraOptions = { string: "--es", boolean: "--ez", int: "--ei", long: "--el", double: "--ed" };

/** Starts an app as the launcher does, so a running one resumes where it was. `monkey` would turn on auto-rotate. */
export function launchCommand(component: Component, extras: readonly Extra[] = []): Command {
  const newTaskOrResume = "0x10200000";
  const name = `${component.package}/${component.activity}`;
  const values = extras.flatMap((extra) => [extraOptions[extra.type], extra.name, extra.text]);
  return {
    argv: ["am", "start", ...launcherIntent, "-f", newTaskOrResume, "-n", name, ...values],
    isPrivate: extras.length > 0,
  };
}

export function startIntentCommand(intent: Intent): Command {
  return { argv: ["am", "start", ...intentArguments(intent)], isPrivate: true };
}

/** With no user, it stops the app for all of them. `am start` takes the current one by itself. */
export function forceStopCommand(packageName: string, user: number): Command {
  return { argv: ["am", "force-stop", ...userArguments(user), packageName] };
}

/** Ends only processes that are idle in the background, as a lack of memory would. The app's task stays. */
export function killCommand(packageName: string, user: number): Command {
  return { argv: ["am", "kill", ...userArguments(user), packageName] };
}

/** An app's main process has the name of its package. */
export function processIdCommand(packageName: string): Command {
  return { argv: ["pidof", packageName] };
}

/** With no user, it erases the data of user 0, whoever has the phone. */
export function clearDataCommand(packageName: string, user: number): Command {
  return { argv: ["pm", "clear", ...userArguments(user), packageName], timeoutMs: 30_000 };
}

/** Only the word "Success" counts. Some makers answer with a SecurityException. */
export function parseClearFailure(text: string): string | null {
  return linesOf(text).includes("Success") ? null : asDetail(parseFailure(text) ?? text) || "no answer";
}

/** Why `am start` failed, or null. Its exit code says nothing, and its warnings mean success. */
export function parseStartFailure(text: string): string | null {
  return parseFailure(text);
}
