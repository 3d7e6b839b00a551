import { commandLine, type Command } from "../../android/command.ts";
import type { newPhone } from "../../demo/testing/test-phone.ts";
import type { Shell } from "../shell.ts";

/** Runs Tapline's commands in the demo phone's shell, without ADB. */
export function demoShell({ sh }: Pick<ReturnType<typeof newPhone>, "sh">) {
  const lines: string[] = [];
  async function text(command: Command) {
    lines.push(commandLine(command));
    const { stdout, stderr } = await sh(commandLine(command));
    return `${stdout}\n${stderr}`;
  }
  return { shell: { text } as unknown as Shell, lines };
}
