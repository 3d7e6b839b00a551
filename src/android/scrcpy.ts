import type { Command } from "./command.ts";

/** Runs scrcpy's server, which refuses any version but its own. Each option is `name=value`. */
export function scrcpyCommand(serverPath: string, version: string, options: readonly string[]): Command {
  return {
    argv: ["app_process", "/", "com.genymobile.scrcpy.Server", version, ...options],
    classPath: serverPath,
  };
}
