import { linesOf, type Command } from "./command.ts";
import { parseComponent, type Component } from "./component.ts";
import { userArguments } from "./users.ts";

export interface App {
  package: string;
  label: string;
}

export const launcherIntent = [
  "-a",
  "android.intent.action.MAIN",
  "-c",
  "android.intent.category.LAUNCHER",
] as const;

export const launchersCommand: Command = {
  argv: ["cmd", "package", "query-activities", "--brief", ...launcherIntent],
};

export function resolveLauncherCommand(packageName: string): Command {
  return { argv: ["cmd", "package", "resolve-activity", "--brief", ...launcherIntent, packageName] };
}

/** What to open: a URL to view, an action, or an action on a URL. */
export interface Intent {
  action?: string;
  url?: string;
  /** The only app that may take it. */
  package?: string;
}

export function intentArguments({
  action = "android.intent.action.VIEW",
  url,
  package: only,
}: Intent): string[] {
  return [
    "-a",
    action,
    ...(url === undefined ? [] : ["-d", url]),
    ...(only === undefined ? [] : ["-p", only]),
  ];
}

export function resolveIntentCommand(intent: Intent): Command {
  return {
    argv: ["cmd", "package", "resolve-activity", "--brief", ...intentArguments(intent)],
    isPrivate: true,
  };
}

/** The components in the answer of `resolve-activity` or `query-activities` with `--brief`. */
export function parseComponents(text: string): Component[] {
  return linesOf(text).flatMap((line) => parseComponent(line.trim()) ?? []);
}

/** Android's "Open with" dialog, which is returned when several activities match. */
export function isChooser({ activity }: Component): boolean {
  return /\.\w*(?:Resolver|Chooser)Activity$/.test(activity) && activity.includes(".internal.");
}

/** With no user, it answers for user 0. The intent queries take the current one by themselves. */
export function packagePathCommand(packageName: string, user: number | null): Command {
  return { argv: ["pm", "path", ...userArguments(user), packageName] };
}

export function isInstalled(text: string): boolean {
  return linesOf(text).some((line) => line.startsWith("package:"));
}

/** Shell output has no app labels, so scrcpy's server is run once to print them. */
export function listAppsCommand(serverPath: string, version: string): Command {
  return {
    argv: ["app_process", "/", "com.genymobile.scrcpy.Server", version, "list_apps=true"],
    classPath: serverPath,
    timeoutMs: 30_000,
  };
}

export function parseAppList(text: string): App[] {
  const apps: App[] = [];
  // A label of 30 characters or more pushes its package onto the next line.
  let wrappedLabel: string | undefined;
  for (const line of linesOf(text)) {
    const entry = /^ [*-] (.*)$/.exec(line)?.[1];
    if (entry !== undefined) {
      const packageName = /^.{1,29} {2,30}([\w.]+)$/.exec(entry)?.[1];
      if (packageName) apps.push({ package: packageName, label: entry.slice(0, -packageName.length).trim() });
      wrappedLabel = packageName ? undefined : entry.trim();
    } else if (wrappedLabel !== undefined) {
      const packageName = /^ {30,40}([\w.]+)$/.exec(line)?.[1];
      if (packageName) apps.push({ package: packageName, label: wrappedLabel });
      wrappedLabel = packageName ? undefined : `${wrappedLabel} ${line.trim()}`;
    }
  }
  return apps;
}

/** The apps that a name can mean: by package, else by label in any letter case. */
export function matchApps(apps: readonly App[], name: string): App[] {
  const fold = (text: string): string => text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();
  const byPackage = apps.filter((app) => fold(app.package) === fold(name));
  return byPackage.length > 0 ? byPackage : apps.filter((app) => fold(app.label) === fold(name));
}
