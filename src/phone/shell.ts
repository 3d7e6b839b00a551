import { AdbFeature, AdbShellProtocolProcessImpl, type AdbTransport } from "@yume-chan/adb";
import { SplitStringStream, TextDecoderStream, type ReadableStream } from "@yume-chan/stream-extra";
import {
  commandLine,
  commandLineWithMarker,
  splitAtMarker,
  type Command,
  type CommandOutput,
} from "../android/command.ts";
import { ignoreErrors, withDeadline } from "../core/async/abort.ts";
import { CodedError, createError } from "../core/messages/errors.ts";
import { concatenate } from "./concatenate.ts";
import { canUse } from "./transport/phone-connection.ts";

const defaultTimeoutMs = 10_000;
const mebibyte = 1024 * 1024;
const defaultMaxBytes = 4 * mebibyte;

/** Runs commands on the phone. An answer is whole or it is an error: an unplug can end a read quietly. */
export class Shell {
  readonly #adb: AdbTransport;
  readonly #connection: AbortSignal;

  constructor(adb: AdbTransport, connection: AbortSignal) {
    this.#adb = adb;
    this.#connection = connection;
  }

  /** Aborting closes the socket, which ends the program on the phone. */
  async run(command: Command, signal: AbortSignal): Promise<CommandOutput> {
    const [program] = command.argv;
    const timeoutMs = command.timeoutMs ?? defaultTimeoutMs;
    const timedOut = (): CodedError =>
      createError("shell.timeout", { program, seconds: Math.round(timeoutMs / 1000) });
    try {
      return await withDeadline(
        timeoutMs,
        timedOut,
        AbortSignal.any([signal, this.#connection]),
        (limited) =>
          canUse(this.#adb, AdbFeature.ShellV2)
            ? this.#runV2(command, limited)
            : this.#runLegacy(command, limited),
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
    const socket = await this.#adb.connect(`exec:${commandLine(command)}`);
    await closing(
      () => socket.close(),
      signal,
      () => readLines(socket.readable, onLine),
    );
  }

  async #runV2(command: Command, signal: AbortSignal): Promise<CommandOutput> {
    const socket = await this.#adb.connect(`shell,v2,raw:${commandLine(command)}`);
    const process = new AdbShellProtocolProcessImpl(socket);
    const [stdout, stderr, exitCode] = await closing(
      () => process.kill(),
      signal,
      () => Promise.all([collect(process.stdout, command), collect(process.stderr, command), process.exited]),
    );
    return output(stdout, stderr, exitCode);
  }

  /** `exec:`, since the old `shell:` turns LF into CRLF. */
  async #runLegacy(command: Command, signal: AbortSignal): Promise<CommandOutput> {
    const marker = `tapline-end-${crypto.randomUUID().slice(0, 8)}:`;
    const socket = await this.#adb.connect(`exec:${commandLineWithMarker(command, marker)}`);
    const bytes = await closing(
      () => socket.close(),
      signal,
      () => collect(socket.readable, command),
    );
    const whole = splitAtMarker(bytes, marker);
    if (!whole) throw createError("shell.truncated", { program: command.argv[0] });
    return output(whole.stdout, new Uint8Array(), whole.exitCode);
  }
}

export async function readLines(
  stream: ReadableStream<Uint8Array>,
  onLine: (line: string) => void,
): Promise<void> {
  for await (const line of stream
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new SplitStringStream("\n")))
    onLine(line);
}

async function closing<Value>(
  close: () => unknown,
  signal: AbortSignal,
  read: () => Promise<Value>,
): Promise<Value> {
  const stop = (): void => void ignoreErrors(close);
  if (signal.aborted) stop();
  signal.addEventListener("abort", stop);
  try {
    return await read();
  } finally {
    signal.removeEventListener("abort", stop);
    stop();
  }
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
    exitCode,
    get text() {
      const decoder = new TextDecoder();
      return decoder.decode(stdout) + (stderr.length > 0 ? `\n${decoder.decode(stderr)}` : "");
    },
  };
}
