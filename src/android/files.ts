import type { Command } from "./command.ts";

export function removeFileCommand(path: string): Command {
  return { argv: ["rm", "-f", path] };
}

export function readFileCommand(path: string): Command {
  return { argv: ["cat", path] };
}

export function listFolderCommand(path: string): Command {
  return { argv: ["ls", path] };
}
