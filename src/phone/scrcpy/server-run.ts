import type { AdbTransport } from "@yume-chan/adb";
import { BufferedReadableStream, Consumable, type ReadableStream } from "@yume-chan/stream-extra";
import { commandLine } from "../../android/command.ts";
import { scrcpyCommand, videoOptions } from "../../android/scrcpy.ts";
import { abortable, ignoreErrors } from "../../core/async/abort.ts";
import type { Clock } from "../../core/async/clock.ts";
import { readLines } from "../shell.ts";
import { scrcpyRelease } from "./release.ts";

const knockEveryMs = 100;

export interface ServerDeps {
  adb: AdbTransport;
  /** Whether to turn the screen on. Only the person's own connecting should. */
  wake: boolean;
  clock: Clock;
}

export interface ServerRun {
  readonly video: ReadableStream<Uint8Array>;
  /** What the server sends back over the control socket. */
  readonly answers: ReadableStream<Uint8Array>;
  /** Resolves when the server's output ends. */
  readonly exited: Promise<void>;
  /** Sends control messages. */
  write(bytes: Uint8Array): Promise<void>;
  stop(): Promise<void>;
}

/**
 * Starts the server and opens its sockets. Gives undefined if it exits first.
 * ya-webadb's own client does the same, but brings parsers for H.265 and AV1, which Tapline never asks for.
 */
export async function runServer(
  { adb, wake, clock }: ServerDeps,
  path: string,
  onLine: (line: string) => void,
  signal: AbortSignal,
): Promise<ServerRun | undefined> {
  // 31 bits, which the server writes as eight digits.
  const id = Math.floor(Math.random() * 2 ** 31)
    .toString(16)
    .padStart(8, "0");
  const command = scrcpyCommand(path, scrcpyRelease.version, videoOptions(id, wake));
  const program = await adb.connect(`exec:${commandLine(command)}`);
  const stop = (): Promise<void> => ignoreErrors(() => program.close());
  const exited = readLines(program.readable, onLine);
  const waiting = new AbortController();

  // An adb server may accept a socket that nobody listens on, so the first one greets with a byte.
  async function openSockets(): Promise<ServerRun> {
    const address = `localabstract:scrcpy_${id}`;
    let video: BufferedReadableStream | undefined;
    while (!video) {
      try {
        const socket = new BufferedReadableStream((await adb.connect(address)).readable);
        await socket.readExactly(1);
        video = socket;
      } catch {
        await clock.sleep(knockEveryMs, waiting.signal);
      }
    }
    const control = await adb.connect(address);
    const writer = control.writable.getWriter();
    const write = (bytes: Uint8Array): Promise<void> => Consumable.WritableStream.write(writer, bytes);
    return { video: video.release(), answers: control.readable, exited, write, stop };
  }

  let run: ServerRun | undefined;
  try {
    run = await abortable(Promise.race([openSockets(), exited.then(() => undefined)]), signal);
    return run;
  } finally {
    waiting.abort();
    if (!run) await stop();
  }
}
