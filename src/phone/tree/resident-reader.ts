import type { Adb, AdbShellProtocolProcess } from "@yume-chan/adb";
import {
  BufferedReadableStream,
  SplitStringStream,
  TextDecoderStream,
  type MaybeConsumable,
  type WritableStreamDefaultWriter,
} from "@yume-chan/stream-extra";
import { commandLine } from "../../android/command.ts";
import { asDetail, parseFailure } from "../../android/failure.ts";
import { removeFileCommand } from "../../android/files.ts";
import { maxTreeBytes, type Hierarchy } from "../../android/tree/hierarchy.ts";
import { parseFrameHeader, readerCommand, type FrameHeader } from "../../android/tree/reader.ts";
import { parseWindows } from "../../android/tree/windows.ts";
import { abortable, deferred, ignoreErrors, withDeadline } from "../../core/async/abort.ts";
import { Emitter } from "../../core/async/emitter.ts";
import { CodedError, createError } from "../../core/messages/errors.ts";
import { logged } from "../logged.ts";
import { programPusher } from "../programs.ts";
import type { Shell } from "../shell.ts";

const startLimitMs = 6000;
/** This leaves time for a start and a dump within the 6 s that a read-back waits. */
const readLimitMs = 2500;
const exitLimitMs = 500;
const longestLine = 200;

type Frame = FrameHeader & { body: string };

export interface ResidentReaderDeps {
  adb: Adb;
  shell: Pick<Shell, "run">;
  connection: AbortSignal;
  onToast: (text: string) => void;
}

/** One run of the program that stays on the phone and gives the UI tree on request. */
export class ResidentReader {
  /** How long the last read took. */
  lastReadMs = 0;
  readonly #process: AdbShellProtocolProcess;
  readonly #input: WritableStreamDefaultWriter<MaybeConsumable<Uint8Array>>;
  readonly #frames = new Emitter<Frame>();
  /** Aborts, with the cause, when the program has ended or hung. */
  readonly #failed = new AbortController();
  readonly #connection: AbortSignal;
  /** The program answers in order, and cannot drop a request. So it gets one at a time. */
  #queue: Promise<unknown> = Promise.resolve();
  #lastId = 0;
  #last: { body: string; tree: Hierarchy } | undefined;

  private constructor(process: AdbShellProtocolProcess, { connection, onToast }: ResidentReaderDeps) {
    this.#process = process;
    this.#connection = connection;
    this.#input = process.stdin.getWriter();
    void ignoreErrors(() => process.exited);
    void this.#listen(onToast);
  }

  /** Resolves once the program is connected to Android's accessibility service. */
  static async start(deps: ResidentReaderDeps, signal: AbortSignal): Promise<ResidentReader> {
    const { adb, shell, connection } = deps;
    const spawner = adb.subprocess.shellProtocol;
    if (!spawner) throw createError("tree.readerTooOld");
    const path = await programPusher(adb, "tree-reader")(signal);
    const reader = new ResidentReader(await spawner.spawn([commandLine(readerCommand(path))]), deps);
    try {
      await logged("tree", "starting the reader", () => abortable(reader.#answerTo(0, startLimitMs), signal));
      return reader;
    } catch (error) {
      await reader.#kill();
      throw error;
    } finally {
      void ignoreErrors(() => shell.run(removeFileCommand(path), connection));
    }
  }

  /** Whether the program has ended or hung, so that no later read can work. */
  get hasFailed(): boolean {
    return this.#failed.signal.aborted;
  }

  read(signal: AbortSignal): Promise<Hierarchy> {
    const reading = this.#queue.then(() => {
      signal.throwIfAborted();
      return logged("tree", "read", () => this.#read());
    });
    this.#queue = ignoreErrors(() => reading);
    return abortable(reading, signal);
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

  async #read(): Promise<Hierarchy> {
    this.#failed.signal.throwIfAborted();
    const id = ++this.#lastId;
    const startedAt = performance.now();
    void ignoreErrors(() => this.#input.write(new TextEncoder().encode(`${id}\n`)));
    const { kind, body } = await this.#answerTo(id, readLimitMs);
    this.lastReadMs = performance.now() - startedAt;
    // What is missing from a cut tree may be the control on top, or the very text that a flow expects to be gone.
    if (kind === "cut") throw createError("tree.readerCut");
    if (kind !== "tree") throw createError("tree.noWindow");
    // Most reads only confirm that nothing has changed, and a large tree takes as long to parse as to read.
    if (this.#last?.body !== body) this.#last = { body, tree: parseWindows(body) };
    return this.#last.tree;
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
  async #listen(onToast: ResidentReaderDeps["onToast"]): Promise<void> {
    const lastFailure = lastFailureIn(this.#process);
    const output = new BufferedReadableStream(this.#process.stdout);
    try {
      for (;;) {
        const frame = await readFrame(output);
        if (frame.kind === "toast") onToast(frame.body);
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

  /** Closing its socket makes adbd end the program. */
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
