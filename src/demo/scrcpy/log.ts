import { print, type Streams } from "../shell/process.ts";
import { type LogLevel, logLevels } from "./options.ts";

export type Log = (level: LogLevel, message: string) => Promise<void>;

/** As in the real server, a full pipe blocks the writer, so a client must keep reading the output. */
export function createLog({ stdout, stderr }: Streams, threshold: LogLevel): Log {
  return async (level, message) => {
    if (logLevels.indexOf(level) < logLevels.indexOf(threshold)) return;
    await print(level === "WARN" || level === "ERROR" ? stderr : stdout, `[server] ${level}: ${message}`);
  };
}
