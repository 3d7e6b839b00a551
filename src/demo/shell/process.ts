import type { Pipe, Sink } from "../io/pipe.ts";

export interface Streams {
  stdin: Pipe;
  stdout: Sink;
  stderr: Sink;
  /** Writes to /dev/tty go here. It is undefined when the session has no terminal. */
  terminal: Sink | undefined;
  /** Aborts when the process is killed. */
  signal: AbortSignal;
}

export interface Process extends Streams {
  /** The arguments do not include the command's own name. */
  args: string[];
  environment: ReadonlyMap<string, string>;
  /** Gives a file in /proc as this process sees it, and undefined for any other path. */
  readProc: (path: string) => string | undefined;
}

/** Resolves to the exit status. */
export interface Command {
  (process: Process): Promise<number>;
  /** The command applies the profile's delay itself, because it holds a resource during that time. */
  ownsDelay?: boolean;
}

/** Writes lines of text and resolves to the status, so that a command can end with `return print(…)`. */
export async function print(sink: Sink, lines: string | string[], status = 0): Promise<number> {
  await sink.write(
    [lines]
      .flat()
      .map((line) => `${line}\n`)
      .join(""),
  );
  return status;
}
