import { clipboardHelperCommand } from "../../android/tree/reader.ts";
import type { Clock } from "../../core/async/clock.ts";
import { logged } from "../logged.ts";
import { ResidentProgram, type ResidentDeps } from "../resident-program.ts";

/** A helper that does not start or answer can take 6 s to fail, which each letter would otherwise wait for. */
const retryMs = 30_000;
const answers = ["empty", "ours", "saved", "file"] as const;

/** What the clipboard held. Android would not let the shell set a `file` again, and a picture is one. */
export type Found = (typeof answers)[number] | "unknown";

/** Holds the person's whole clip on the phone, since scrcpy sees only its text. It takes one request at a time. */
export interface ClipKeeper {
  /** Gets ready in the background, so that the first paste need not wait. */
  prepare(): void;
  /** Saves the clip, unless its text is one of `ours`. */
  save(ours: readonly string[]): Promise<Found>;
  /** Sets the saved clip again, and says whether it did. */
  restore(): Promise<boolean>;
  /** Says what to do if the connection ends while the clip has one of these texts. No texts call that off. */
  onExit(action: "restore" | "clear", ours: readonly string[]): Promise<void>;
}

/** Runs the clipboard helper from its first use until the connection ends. */
export class ClipboardHelper implements ClipKeeper {
  readonly #deps: ResidentDeps;
  readonly #clock: Clock;
  #started: Promise<ResidentProgram | undefined> | undefined;
  #retryAt = 0;

  constructor(deps: ResidentDeps, clock: Clock) {
    this.#deps = deps;
    this.#clock = clock;
  }

  prepare(): void {
    this.#started ??= this.#start();
  }

  async save(ours: readonly string[]): Promise<Found> {
    const words = ["save", ...ours];
    let program = await this.#started;
    let answer = await ask(program, words);
    if (!program || program.hasFailed) {
      program = await (this.#started = this.#start());
      answer = await ask(program, words);
      if (program?.hasFailed) this.#retryAt = this.#clock.now() + retryMs;
    }
    return answers.find((each) => each === answer) ?? "unknown";
  }

  async restore(): Promise<boolean> {
    return (await ask(await this.#started, ["restore"])) === "restored";
  }

  async onExit(action: "restore" | "clear", ours: readonly string[]): Promise<void> {
    await ask(await this.#started, [`${action}-on-exit`, ...ours]);
  }

  async #start(): Promise<ResidentProgram | undefined> {
    if (this.#clock.now() < this.#retryAt) return undefined;
    try {
      return await ResidentProgram.start(
        this.#deps,
        {
          files: ["clipboard-helper", "scrcpy-clipboard"],
          command: clipboardHelperCommand,
          log: ["clipboard", "starting the helper"],
        },
        this.#deps.connection,
      );
    } catch {
      this.#retryAt = this.#clock.now() + retryMs;
      return undefined;
    }
  }
}

async function ask(program: ResidentProgram | undefined, words: string[]): Promise<string | undefined> {
  if (!program) return undefined;
  const answering = async (): Promise<string> => (await program.ask(...words)).kind;
  return logged("clipboard", words[0] ?? "", answering, String).catch(() => undefined);
}
