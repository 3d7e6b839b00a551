import type { Adb, AdbNoneProtocolProcess, AdbShellProtocolSpawner } from "@yume-chan/adb";
import { SplitStringStream, TextDecoderStream, type ReadableStream } from "@yume-chan/stream-extra";
import {
  commandLine,
  commandLineWithMarker,
  commandScript,
  splitAtMarker,
  type Command,
  type CommandOutput,
} from "../android/command.ts";
import { describeCommand } from "../android/describe-command.ts";
import { ignoreErrors, withDeadline } from "../core/async/abort.ts";
import { CodedError, createError } from "../core/messages/errors.ts";
import { closeAfter } from "./close-after.ts";
import { concatenate } from "./concatenate.ts";
import { logged } from "./logged.ts";

const defaultTimeoutMs = 10_000;
const mebibyte = 1024 * 1024;
const defaultMaxBytes = 4 * mebibyte;

/**
 * Runs commands on the phone. An unplug can end a read as if it were complete, so output without an exit code is an
 * error. ya-webadb's `spawn` does not quote, and splits a string, so it gets each quoted line as an array of one.
 */
export class Shell {
  readonly #adb: Adb;
  readonly #connection: AbortSignal;

  constructor(adb: Adb, connection: AbortSignal) {
    this.#adb = adb;
    this.#connection = connection;
  }

  /** Aborting closes the socket, which ends the program on the phone. */
  async run(command: Command, signal: AbortSignal): Promise<CommandOutput> {
    const [program] = command.argv;
    const timeoutMs = command.timeoutMs ?? defaultTimeoutMs;
    const timedOut = (): CodedError =>
      createError("shell.timeout", { program, seconds: Math.round(timeoutMs / 1000) });
    const either = AbortSignal.any([signal, this.#connection]);
    const { shellProtocol } = this.#adb.subprocess;
    const runOnce = (limited: AbortSignal): Promise<CommandOutput> =>
      shellProtocol ? runV2(shellProtocol, command, limited) : runLegacy(this.#adb, command, limited);
    try {
      return await logged(
        "shell",
        describeCommand(command),
        () => withDeadline(timeoutMs, timedOut, either, runOnce),
        ({ exitCode, stdout, stderrLength }) =>
          `exit ${exitCode}, stdout ${stdout.length} B, stderr ${stderrLength} B`,
      );
    } catch (error) {
      this.#connection.throwIfAborted();
      signal.throwIfAborted();
      throw error instanceof CodedError ? error : createError("shell.truncated", { program });
    }
  }

  async text(command: Command, signal: AbortSignal): Promise<string> {
    return (await this.run(command, signal)).text;
  }

  /** Reports each line of a program that never ends. `exec:` gives it a terminal, so its output is not held back. */
  async follow(command: Command, onLine: (line: string) => void, signal: AbortSignal): Promise<void> {
    const read = async (): Promise<void> =>
      readLines(await this.#adb.subprocess.noneProtocol.spawn([commandLine(command)]), onLine, signal);
    await logged("shell", describeCommand(command), read, () => (signal.aborted ? "stopped" : "exited"));
  }
}

/** Reports each line until the program exits. Aborting kills it. */
export function readLines(
  process: AdbNoneProtocolProcess,
  onLine: (line: string) => void,
  signal: AbortSignal,
): Promise<void> {
  const lines = process.output.pipeThrough(new TextDecoderStream()).pipeThrough(new SplitStringStream("\n"));
  return closeAfter(
    () => process.kill(),
    signal,
    async () => {
      for await (const line of lines) onLine(line);
    },
  );
}

async function runV2(
  spawner: AdbShellProtocolSpawner,
  command: Command,
  signal: AbortSignal,
): Promise<CommandOutput> {
  const process = await spawner.spawn([command.isPrivate ? "sh" : commandLine(command)]);
  const sendScript = (): Promise<void> =>
    process.stdin.getWriter().write(new TextEncoder().encode(commandScript(command.argv)));
  // A write that fails shows as a missing exit code.
  if (command.isPrivate && !signal.aborted) void ignoreErrors(sendScript);
  const [stdout, stderr, exitCode] = await closeAfter(
    () => process.kill(),
    signal,
    () => Promise.all([collect(process.stdout, command), collect(process.stderr, command), process.exited]),
  );
  return output(stdout, stderr, exitCode);
}

/** Before Android 7 there is no exit packet, and both streams arrive as one. Nor does that adbd log its commands. */
async function runLegacy(adb: Adb, command: Command, signal: AbortSignal): Promise<CommandOutput> {
  const marker = `tapline-end-${crypto.randomUUID().slice(0, 8)}:`;
  const process = await adb.subprocess.noneProtocol.spawn([commandLineWithMarker(command, marker)]);
  const bytes = await closeAfter(
    () => process.kill(),
    signal,
    () => collect(process.output, command),
  );
  const whole = splitAtMarker(bytes, marker);
  if (!whole) throw createError("shell.truncated", { program: command.argv[0] });
  return output(whole.stdout, new Uint8Array(), whole.exitCode);
}

async function collect(
  stream: ReadableStream<Uint8Array>,
  command: Command,
): Promise<Uint8Array<ArrayBuffer>> {
  const maxBytes = command.maxBytes ?? defaultMaxBytes;
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of stream) {
    length += chunk.length;
    if (length > maxBytes)
      throw createError("shell.tooLarge", { program: command.argv[0], mebibytes: maxBytes / mebibyte });
    chunks.push(chunk);
  }
  return concatenate(chunks);
}

function output(stdout: Uint8Array<ArrayBuffer>, stderr: Uint8Array, exitCode: number): CommandOutput {
  return {
    stdout,
    stderrLength: stderr.length,
    exitCode,
    get text() {
      const decoder = new TextDecoder();
      return decoder.decode(stdout) + (stderr.length > 0 ? `\n${decoder.decode(stderr)}` : "");
    },
  };
}
