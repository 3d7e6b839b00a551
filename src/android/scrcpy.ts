import type { Command } from "./command.ts";

/** Runs scrcpy's server, which refuses any version but its own. Each option is `name=value`. */
export function scrcpyCommand(serverPath: string, version: string, options: readonly string[]): Command {
  return {
    argv: ["app_process", "/", "com.genymobile.scrcpy.Server", version, ...options],
    classPath: serverPath,
  };
}

/** `id` names the server's socket. `wake` turns the screen on. */
export function videoOptions(id: string, wake: boolean): string[] {
  return [
    `scid=${id}`,
    "audio=false",
    `power_on=${wake}`,
    // Just above the model's image. More pixels would only cost encoding and decoding time.
    "max_size=1600",
    "max_fps=30",
    // With autosync the server never answers a request for the clipboard.
    "clipboard_autosync=false",
    "tunnel_forward=true",
  ];
}
