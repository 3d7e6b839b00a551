import type { Command } from "./command.ts";

/** Prints its own status, and then waits for input until adbd ends it with its connection. */
export const waitingProcessCommand: Command = { argv: ["cat", "/proc/self/stat", "-"] };

export function processStatusCommand(pid: string): Command {
  return { argv: ["cat", `/proc/${pid}/stat`] };
}

/** "PID-START", since Linux uses an id again. Undefined for a process that has ended. The start is the 22nd field. */
export function parseRunningProcess(status: string): string | undefined {
  return /^(\d+) \(.*\) [^ZX] (?:\S+ ){18}(\d+) /m.exec(status)?.slice(1).join("-");
}
