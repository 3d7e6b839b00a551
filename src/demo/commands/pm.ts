import { type Command, print, type Process } from "../shell/process.ts";
import { fullClassName } from "../system/app.ts";
import type { Match } from "../system/package-manager.ts";
import type { Phone } from "../system/phone.ts";
import { BadArguments, parseIntent } from "./intent-arguments.ts";
import { printException } from "./java-error.ts";

/** Installed on every phone, with nothing to launch. */
const platformPackages = [
  "android",
  "com.android.shell",
  "com.android.systemui",
  "com.android.inputmethod.latin",
];

const chooser = [
  "priority=0 preferredOrder=0 match=0x0 specificIndex=-1 isDefault=false",
  "android/com.android.internal.app.ResolverActivity",
];

/** `pm`, which is also `cmd package`. */
export function pm(phone: Phone): Command {
  return async (process) => {
    const [subcommand = "", ...args] = process.args;
    if (subcommand === "list" && args[0] === "packages") return listPackages(phone, process, args.slice(1));
    if (subcommand !== "resolve-activity" && subcommand !== "query-activities") {
      return print(process.stderr, `Unknown command: ${subcommand}`, 255);
    }
    try {
      const { intent, switches } = parseIntent(args, ["--brief", "--components"]);
      const matches = phone.packages.query(intent).map((match) => describeMatch(match, switches));
      if (subcommand === "query-activities")
        return await print(process.stdout, queryLines(matches, switches));
      const [only = ["No activity found"]] = matches;
      const several = switches.includes("--components") ? chooser.slice(1) : chooser;
      return await print(process.stdout, matches.length > 1 ? several : only);
    } catch (error) {
      if (!(error instanceof BadArguments)) throw error;
      return printException(process, subcommand, `IllegalArgumentException: ${error.message}`);
    }
  };
}

function listPackages(phone: Phone, { stdout }: Process, args: string[]): Promise<number> {
  const filter = args.find((arg, index) => !arg.startsWith("-") && args[index - 1] !== "--user") ?? "";
  const lines = [
    ...platformPackages.map((name) => ({ package: name, isSystem: true })),
    ...phone.packages.apps,
  ]
    .filter((app) => app.package.includes(filter) && !args.includes(app.isSystem ? "-3" : "-s"))
    .map((app) => `package:${app.package}`);
  return print(stdout, lines);
}

function describeMatch({ app, entry }: Match, switches: string[]): string[] {
  const component = `${app.package}/${entry.name}`;
  if (switches.includes("--components")) return [component];
  const priority = "priority=0 preferredOrder=0 match=0x108000 specificIndex=-1 isDefault=true";
  if (switches.includes("--brief")) return [priority, component];
  return [
    priority,
    "ActivityInfo:",
    `  name=${fullClassName(app.package, entry.name)}`,
    `  packageName=${app.package}`,
    "  labelRes=0x7f140001 nonLocalizedLabel=null icon=0x0 banner=0x0",
    "  enabled=true exported=true directBootAware=false",
  ];
}

function queryLines(matches: string[][], switches: string[]): string[] {
  if (matches.length === 0) return ["No activities found"];
  if (switches.includes("--components")) return matches.flat();
  return [
    `${matches.length} activities found:`,
    ...matches.flatMap((lines, index) => [`  Activity #${index}:`, ...lines.map((line) => `    ${line}`)]),
  ];
}
