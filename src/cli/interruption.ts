import { exitCodes } from "./exit.ts";
import { say } from "./messages/say.ts";
import { clearStatus } from "./person/status-line.ts";
import { tell } from "./terminal.ts";

const quitLimitMs = 4000;
const quit = new AbortController();

/** Aborts at the second Ctrl+C. The browser then ends, and the command only removes its files. */
export const quitting = quit.signal;

/** Aborts at the first Ctrl+C, so that the command can stop the phone's input and report. */
export function watchForInterruption(): AbortSignal {
  const interrupted = new AbortController();
  let since = 0;
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"])
    process.on(name, () => {
      if (!interrupted.signal.aborted) {
        since = performance.now();
        clearStatus();
        tell(say("stopping"), "warning");
        interrupted.abort(new Error(say("stopped")));
        // npm passes on a Ctrl+C that the terminal has already sent here.
      } else if (performance.now() - since > 1000) quitSoon();
    });
  return interrupted.signal;
}

function quitSoon(): void {
  if (quitting.aborted) return;
  process.on("exit", () => (process.exitCode = exitCodes.notCompleted));
  setTimeout(() => process.exit(), quitLimitMs).unref();
  quit.abort(new Error(say("quit")));
}
