import type { Hierarchy } from "../../android/tree/hierarchy.ts";
import { readerCommand } from "../../android/tree/reader.ts";
import { parseWindows } from "../../android/tree/windows.ts";
import { abortable, ignoreErrors } from "../../core/async/abort.ts";
import { createError } from "../../core/messages/errors.ts";
import { logged } from "../logged.ts";
import { ResidentProgram, type ResidentDeps } from "../resident-program.ts";

export interface FieldText {
  text: string;
  /** Whatever the field holds is to go. */
  replaces: boolean;
  /** What the last write gave. The text is added only to that, or to its beginning. */
  lastWritten: string;
}

/** One run of the program that stays on the phone and gives the UI tree on request. */
export class ResidentReader {
  /** How long the last read took. */
  lastReadMs = 0;
  readonly #program: ResidentProgram;
  #queue: Promise<unknown> = Promise.resolve();
  #last: { body: string; tree: Hierarchy } | undefined;

  private constructor(program: ResidentProgram) {
    this.#program = program;
  }

  /** Resolves once the program is connected to Android's accessibility service. */
  static async start(deps: ResidentDeps, signal: AbortSignal): Promise<ResidentReader> {
    return new ResidentReader(
      await ResidentProgram.start(
        deps,
        { files: ["tree-reader"], command: readerCommand, log: ["tree", "starting the reader"] },
        signal,
      ),
    );
  }

  get hasFailed(): boolean {
    return this.#program.hasFailed;
  }

  read(signal: AbortSignal): Promise<Hierarchy> {
    return this.#inTurn("read", () => this.#read(), signal);
  }

  /** Sets the focused field's text, and gives all that it now holds, or "" for a password. Null if it found no field. */
  write({ text, replaces, lastWritten }: FieldText, signal: AbortSignal): Promise<string | null> {
    const write = async (): Promise<string | null> => {
      const { kind, body } = await this.#program.ask(replaces ? "replace" : "add", lastWritten, text);
      if (kind === "unfocused") return null;
      if (kind !== "written")
        throw createError(kind === "refused" ? "input.fieldRefused" : "input.clipboard");
      return body;
    };
    return this.#inTurn("write", write, signal);
  }

  stop(): Promise<void> {
    return this.#program.stop();
  }

  #inTurn<Value>(subject: string, work: () => Promise<Value>, signal: AbortSignal): Promise<Value> {
    const done = this.#queue.then(() => {
      signal.throwIfAborted();
      return logged("tree", subject, work);
    });
    this.#queue = ignoreErrors(() => done);
    return abortable(done, signal);
  }

  async #read(): Promise<Hierarchy> {
    const startedAt = performance.now();
    const { kind, body } = await this.#program.ask();
    this.lastReadMs = performance.now() - startedAt;
    // What is missing from a cut tree may be the control on top, or the very text that a flow expects to be gone.
    if (kind === "cut") throw createError("tree.readerCut");
    if (kind !== "tree") throw createError("tree.noWindow");
    // Most reads only confirm that nothing has changed, and a large tree takes as long to parse as to read.
    if (this.#last?.body !== body) this.#last = { body, tree: parseWindows(body) };
    return this.#last.tree;
  }
}
