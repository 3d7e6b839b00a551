import type { Adb, AdbShellProtocolProcess } from "@yume-chan/adb";
import {
  BufferedReadableStream,
  SplitStringStream,
  TextDecoderStream,
  type MaybeConsumable,
  type WritableStreamDefaultWriter,
} from "@yume-chan/stream-extra";
import { commandLine, type Command } from "../android/command.ts";
import { asDetail, parseFailure } from "../android/failure.ts";
import { removeFileCommand } from "../android/files.ts";
import { maxTreeBytes } from "../android/tree/hierarchy.ts";
import { parseFrameHeader, requestLine, type FrameHeader } from "../android/tree/reader.ts";
import { abortable, deferred, ignoreErrors, withDeadline } from "../core/async/abort.ts";
import { Emitter } from "../core/async/emitter.ts";
import { CodedError, createError } from "../core/messages/errors.ts";
import { logged } from "./logged.ts";
import { programPusher, type ProgramName } from "./programs.ts";
import type { Shell } from "./shell.ts";

const startLimitMs = 6000;
/** This leaves time for a start and a dump within the 6 s that a read-back waits. */
const answerLimitMs = 2500;
const exitLimitMs = 500;
const longestLine = 200;

type Frame = FrameHeader & { body: string };

export interface ResidentDeps {
  adb: Adb;
  shell: Pick<Shell, "run">;
  connection: AbortSignal;
  onToast?: (text: string) => void;
}

interface Launch {
  files: readonly ProgramName[];
  command: (classPath: string) => Command;
  /** How the diagnostic log names the start. */
  log: [source: string, subject: string];
}

/** One run of a program of ours that stays on the phone, and answers requests on its standard streams. */
export class ResidentProgram {
  readonly #process: AdbShellProtocolProcess;
  readonly #input: WritableStreamDefaultWriter<MaybeConsumable<Uint8Array>>;
  readonly #frames = new Emitter<Frame>();
  /** Aborts, with the cause, when the program has ended or hung. */
  readonly #failed = new AbortController();
  readonly #connection: AbortSignal;
  #lastId = 0;

  private constructor(process: AdbShellProtocolProcess, { connection, onToast }: ResidentDeps) {
    this.#process = process;
    this.#connection = connection;
    this.#input = process.stdin.getWriter();
    void ignoreErrors(() => process.exited);
    void this.#listen(onToast);
  }

  /** Resolves once the program has said that it is ready. */
  static async start(
    deps: ResidentDeps,
    { files, command, log }: Launch,
    signal: AbortSignal,
  ): Promise<ResidentProgram> {
    const { adb, shell, connection } = deps;
    const spawner = adb.subprocess.shellProtocol;
    if (!spawner) throw createError("tree.readerTooOld");
    const paths = await Promise.all(files.map((name) => programPusher(adb, name)(signal)));
    const program = new ResidentProgram(await spawner.spawn([commandLine(command(paths.join(":")))]), deps);
    try {
      await logged(...log, () => abortable(program.#answerTo(0, startLimitMs), signal));
      return program;
    } catch (error) {
      await program.#kill();
      throw error;
    } finally {
      for (const path of paths) void ignoreErrors(() => shell.run(removeFileCommand(path), connection));
    }
  }

  /** Whether the program has ended or hung, so that no later request can work. */
  get hasFailed(): boolean {
    return this.#failed.signal.aborted;
  }

  /** The program answers in order, and cannot drop a request. So callers send one at a time. */
  async ask(...words: string[]): Promise<Frame> {
    this.#failed.signal.throwIfAborted();
    const id = ++this.#lastId;
    void ignoreErrors(() => this.#input.write(new TextEncoder().encode(requestLine(id, words))));
    return this.#answerTo(id, answerLimitMs);
  }

  /** Resolves when the program has exited, or has been killed for not exiting. */
  async stop(): Promise<void> {
    const exit = async (): Promise<void> => {
      await this.#input.close();
      await this.#process.exited;
    };
    if (!this.hasFailed) await ignoreErrors(() => withDeadline(exitLimitMs, hung, this.#connection, exit));
    await this.#kill();
  }

  async #answerTo(id: number, limitMs: number): Promise<Frame> {
    const answer = deferred<Frame>();
    const unsubscribe = this.#frames.on((frame) => frame.id === id && answer.resolve(frame));
    const signal = AbortSignal.any([this.#failed.signal, this.#connection]);
    try {
      return await withDeadline(limitMs, hung, signal, () => answer.promise);
    } catch (error) {
      this.#failed.abort(error);
      await this.#kill();
      throw error;
    } finally {
      unsubscribe();
    }
  }

  /** Output that nobody reads would block every other stream of the connection, so both are read all the time. */
  async #listen(onToast: ResidentDeps["onToast"]): Promise<void> {
    const lastFailure = lastFailureIn(this.#process);
    const output = new BufferedReadableStream(this.#process.stdout);
    try {
      for (;;) {
        const frame = await readFrame(output);
        if (frame.kind === "toast") onToast?.(frame.body);
        else this.#frames.emit(frame);
      }
    } catch (error) {
      await this.#kill();
      await ignoreErrors(() => output.cancel());
      this.#failed.abort(
        error instanceof CodedError ? error : ended((await lastFailure) ?? "it gave no reason"),
      );
    }
  }

  /** Closing its socket makes adbd hang up on the program, and end its input. */
  #kill(): Promise<void> {
    return ignoreErrors(() => this.#process.kill());
  }
}

async function readFrame(output: BufferedReadableStream): Promise<Frame> {
  let header: FrameHeader | null = null;
  for (let line = ""; !header;) {
    const character = String.fromCharCode(...(await output.readExactly(1)));
    if (character === "\n") header = parseFrameHeader(line);
    line = character === "\n" ? "" : (line + character).slice(-longestLine);
  }
  if (header.bytes > maxTreeBytes) throw createError("tree.readerCut");
  const body = header.bytes === 0 ? "" : new TextDecoder().decode(await output.readExactly(header.bytes));
  if (header.kind === "fatal")
    throw body.includes("already registered") ? createError("tree.inUse") : ended(body);
  return { ...header, body };
}

async function lastFailureIn({ stderr }: AdbShellProtocolProcess): Promise<string | null> {
  let failure: string | null = null;
  await ignoreErrors(async () => {
    for await (const line of stderr
      .pipeThrough(new TextDecoderStream())
      .pipeThrough(new SplitStringStream("\n")))
      failure = parseFailure(line) ?? failure;
  });
  return failure;
}

function hung(): CodedError {
  return createError("tree.readerHung");
}

function ended(detail: string): CodedError {
  return createError("tree.readerEnded", { detail: asDetail(detail) });
}
