import { type Command, print } from "../shell/process.ts";
import { fullClassName } from "../system/app.ts";
import type { Keyboard } from "../input/keyboards.ts";
import type { Phone } from "../system/phone.ts";
import { printException } from "./java-error.ts";

const denial = "SecurityException: uid 2000 does not have android.permission.WRITE_SECURE_SETTINGS.";

export function ime({ keyboards, profile }: Phone): Command {
  return (process) => {
    const { stdout, stderr } = process;
    if (profile.current.imeDenied) return printException(process, "ime", denial);
    const [subcommand = "", ...args] = process.args;
    if (subcommand === "list") {
      const listed = keyboards.installed.filter(
        ({ id }) => args.includes("-a") || keyboards.enabled.includes(id),
      );
      return print(stdout, args.includes("-s") ? listed.map(({ id }) => id) : listed.flatMap(describe));
    }
    const id = args.at(-1) ?? "";
    const installed = keyboards.installed.some((keyboard) => keyboard.id === id);
    const wasEnabled = installed && keyboards.enabled.includes(id);
    const refuse = (verb: string): Promise<number> =>
      print(stderr, `Unknown input method ${id} cannot be ${verb} for user #0`, 255);
    if (subcommand === "set") {
      if (!wasEnabled) return refuse("selected");
      keyboards.select(id);
      return print(stdout, `Input method ${id} selected for user #0`);
    }
    if (subcommand !== "enable" && subcommand !== "disable")
      return print(stderr, `Unknown command: ${subcommand}`, 255);
    if (!installed) return refuse(`${subcommand}d`);
    const enable = subcommand === "enable";
    keyboards.setEnabled(id, enable);
    return print(
      stdout,
      `Input method ${id}: ${enable === wasEnabled ? "already" : "now"} ${subcommand}d for user #0`,
    );
  };
}

function describe({ id, package: packageName }: Keyboard): string[] {
  return [
    `${id}:`,
    `  mId=${id} mSettingsActivityName=null mIsVrOnly=false`,
    "  Service:",
    "    ServiceInfo:",
    `      name=${fullClassName(packageName, id.slice(packageName.length + 1))}`,
    `      packageName=${packageName}`,
  ];
}
