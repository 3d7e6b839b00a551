import { print, type Process } from "../shell/process.ts";

/** Prints an exception as a system service's shell command does. */
export function printException({ stderr }: Process, subcommand: string, exception: string): Promise<number> {
  const lines = [
    "",
    `Exception occurred while executing '${subcommand}':`,
    `java.lang.${exception}`,
    "\tat com.android.modules.utils.BasicShellCommandHandler.exec(BasicShellCommandHandler.java:97)",
  ];
  return print(stderr, lines, 255);
}
