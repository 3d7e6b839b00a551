import { Pipe } from "../io/pipe.ts";
import { sleep } from "../io/waiting.ts";
import type { ProfileStore } from "../profile.ts";
import { expandToFields, expandToText } from "./expand.ts";
import { FileError, type FileSystem } from "./file-system.ts";
import { readLines } from "./line-reader.ts";
import { endsInQuotes, parse, ShellSyntaxError, type SimpleCommand } from "./parse.ts";
import { type Command, print, type Streams } from "./process.ts";
import { ProcessTable } from "./process-table.ts";
import { redirected } from "./redirect.ts";

const shellName = "/system/bin/sh";
const initialVariables = {
  "?": "0",
  "#": "0",
  $: "4242",
  "0": shellName,
  HOME: "/",
  PATH: "/system/bin",
  TMPDIR: "/data/local/tmp",
  EXTERNAL_STORAGE: "/sdcard",
};

/** Holds the state of one `sh` process. */
interface Scope {
  variables: Map<string, string>;
  exited: boolean;
}

/** Runs command lines as Android's `sh` does. */
export class Shell {
  readonly files: FileSystem;
  /** This holds the argv of every command run, oldest first. */
  readonly log: string[][] = [];
  readonly #commands: ReadonlyMap<string, Command>;
  readonly #profile: ProfileStore;
  readonly #processes = new ProcessTable();

  constructor(files: FileSystem, commands: Record<string, Command>, profile: ProfileStore) {
    this.files = files;
    this.#commands = new Map(Object.entries(commands));
    this.#profile = profile;
  }

  /** Runs the line, or with an empty one each line from stdin. Resolves to the exit status. */
  async start(line: string, streams: Streams, interactive = false): Promise<number> {
    const scope: Scope = { variables: new Map(Object.entries(initialVariables)), exited: false };
    for await (const source of line === "" ? wholeCommands(readLines(streams, interactive)) : [line]) {
      await this.#runScript(source, streams, scope);
      if (scope.exited) break;
    }
    return lastStatus(scope);
  }

  async #runScript(source: string, streams: Streams, scope: Scope): Promise<void> {
    try {
      for (const { after, commands } of parse(source)) {
        if (scope.exited) return;
        if (after !== ";" && (after === "&&") !== (lastStatus(scope) === 0)) continue;
        scope.variables.set("?", String(await this.#runPipeline(commands, streams, scope)));
      }
    } catch (error) {
      if (!(error instanceof ShellSyntaxError)) throw error;
      scope.variables.set("?", String(await print(streams.stderr, `${shellName}: ${error.message}`, 1)));
    }
  }

  async #runPipeline(commands: SimpleCommand[], streams: Streams, scope: Scope): Promise<number> {
    const pipes = commands.slice(1).map(() => new Pipe());
    const statuses = await Promise.all(
      commands.map(async (command, index) => {
        const input = pipes[index - 1];
        const output = pipes[index];
        const own = { ...streams, stdin: input ?? streams.stdin, stdout: output ?? streams.stdout };
        // Each part of a pipeline is a subshell.
        const ownScope = pipes.length > 0 ? { ...scope, variables: new Map(scope.variables) } : scope;
        try {
          return await this.#runCommand(command, own, ownScope);
        } finally {
          input?.end();
          output?.end();
        }
      }),
    );
    return statuses.at(-1) ?? 0;
  }

  async #runCommand(command: SimpleCommand, inherited: Streams, scope: Scope): Promise<number> {
    inherited.signal.throwIfAborted();
    const words = command.words.flatMap((word) => expandToFields(word, scope.variables));
    const isExec = words[0] === "exec" && words.length > 1;
    if (isExec) scope.exited = true;
    if (isExec) words.shift();
    const ignoresHangUp = words[0] === "nohup" && words.length > 1;
    const [name, ...args] = words.slice(ignoresHangUp ? 1 : 0);
    let streams = ignoresHangUp ? { ...inherited, signal: new AbortController().signal } : inherited;
    try {
      for (const redirect of command.redirects) {
        streams = redirected(streams, redirect, expandToText(redirect.target, scope.variables), this.files);
      }
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      return print(streams.stderr, `${shellName}: can't open ${error.message}`, 1);
    }
    const environment = name === undefined ? scope.variables : new Map(scope.variables);
    for (const { name, value } of command.assignments)
      environment.set(name, expandToText(value, environment));
    if (name === undefined) return 0;

    this.log.push([name, ...args]);
    const program = name.replace(/^\/system\/bin\//, "");
    if (program === "exit") {
      scope.exited = true;
      return args[0] === undefined ? lastStatus(scope) : Number(args[0]) & 0xff;
    }
    if (program === "sh") return this.start(args[0] === "-c" ? (args[1] ?? "") : "", streams);
    const run = this.#commands.get(program);
    if (!run) return print(streams.stderr, `${shellName}: ${name}: inaccessible or not found`, 127);
    if (!run.ownsDelay) await sleep(this.#profile.current.commandDelaysMs[program] ?? 0, streams.signal);
    try {
      return await this.#processes.run(program, (readProc) =>
        run({ ...streams, args, environment, readProc }),
      );
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      return print(streams.stderr, `${program}: ${error.message}`, 1);
    }
  }
}

async function* wholeCommands(lines: AsyncIterable<string>): AsyncGenerator<string> {
  let begun = "";
  for await (const line of lines) {
    const source = begun + line;
    begun = endsInQuotes(source) ? `${source}\n` : "";
    if (!begun) yield source;
  }
  if (begun) yield begun;
}

function lastStatus(scope: Scope): number {
  return Number(scope.variables.get("?"));
}
