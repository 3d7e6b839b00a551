import { toyboxCommands } from "../commands/toybox.ts";
import { toText } from "../io/bytes.ts";
import { Pipe } from "../io/pipe.ts";
import { ProfileStore } from "../profile.ts";
import { FileSystem } from "../shell/file-system.ts";
import type { Command } from "../shell/process.ts";
import { Shell } from "../shell/shell.ts";

/** A shell with the Unix commands only. */
export function plainShell(more: Record<string, Command> = {}) {
  const files = new FileSystem();
  return new Shell(files, { ...toyboxCommands(files), ...more }, new ProfileStore());
}

export async function run(shell: Shell, line: string, signal = new AbortController().signal) {
  const [stdout, stderr] = [new Pipe(), new Pipe()];
  const status = await shell.start(line, { stdin: Pipe.of(""), stdout, stderr, terminal: undefined, signal });
  stdout.end();
  stderr.end();
  return { status, stdout: toText(await stdout.readAll()), stderr: toText(await stderr.readAll()) };
}
