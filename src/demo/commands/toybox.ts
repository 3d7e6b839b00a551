import { toText } from "../io/bytes.ts";
import { sleep } from "../io/waiting.ts";
import { FileError, type FileSystem } from "../shell/file-system.ts";
import { type Command, print, type Process } from "../shell/process.ts";
import { type ParsedOptions, parseOptions } from "./options.ts";

/** Gives the general Unix commands, which need only the file system. */
export function toyboxCommands(files: FileSystem): Record<string, Command> {
  const readLines = async (process: Process, paths: string[]): Promise<string[]> => {
    const contents =
      paths.length > 0 ? paths.map((path) => files.read(path)) : [await process.stdin.readAll()];
    return contents.flatMap((content) => toText(content).match(/[^\n]*\n|[^\n]+/g) ?? []);
  };

  return {
    true: () => Promise.resolve(0),
    false: () => Promise.resolve(1),

    async echo({ args, stdout }) {
      await stdout.write(args[0] === "-n" ? args.slice(1).join(" ") : `${args.join(" ")}\n`);
      return 0;
    },

    async sleep({ args, stderr, signal }) {
      const seconds = Number(args[0]);
      if (!(seconds >= 0)) return print(stderr, `sleep: Not a number '${args[0] ?? ""}'`, 1);
      await sleep(seconds * 1000, signal);
      return 0;
    },

    cat: withOptions("cat", "", async ({ stdin, stdout, readProc }, { operands }) => {
      for (const path of operands.length > 0 ? operands : ["-"]) {
        if (path === "-") for await (const chunk of stdin) await stdout.write(chunk);
        else await stdout.write(readProc(path) ?? files.read(path));
      }
      return 0;
    }),

    head: withOptions("head", "n:", async (process, { values, operands }) => {
      const lines = await readLines(process, operands);
      await process.stdout.write(lines.slice(0, Number(values.get("n")?.[0] ?? 10)).join(""));
      return 0;
    }),

    ls: withOptions("ls", "1a", async ({ stdout }, { operands }) => {
      for (const path of operands.length > 0 ? operands : ["/"]) {
        const info = files.stat(path);
        if (!info) throw new FileError(path, "No such file or directory");
        await print(stdout, info.isFolder ? files.list(path) : path);
      }
      return 0;
    }),

    mkdir: withOptions("mkdir", "p", (_process, { flags, operands }) => {
      for (const path of operands) {
        if (!flags.has("p") && files.stat(path)) throw new FileError(path, "File exists");
        files.makeFolders(path);
      }
      return Promise.resolve(0);
    }),

    rm: withOptions("rm", "frR", (_process, { flags, operands }) => {
      for (const path of operands) {
        const info = files.stat(path);
        if (info?.isFolder && !flags.has("r") && !flags.has("R")) throw new FileError(path, "Is a directory");
        if (info || !flags.has("f")) files.remove(path);
      }
      return Promise.resolve(0);
    }),

    grep: withOptions("grep", "EFcivqe:m:", async (process, { flags, values, operands }) => {
      const patterns = values.get("e") ?? operands.splice(0, 1);
      if (patterns.length === 0) return print(process.stderr, "grep: no REGEX", 2);
      const expression = compile(patterns, flags);
      if (!expression) return print(process.stderr, `grep: bad regex '${patterns.join(" ")}'`, 2);
      const matches = (await readLines(process, operands))
        .map((line) => line.replace(/\n$/, ""))
        .filter((line) => expression.test(line) !== flags.has("v"))
        .slice(0, Number(values.get("m")?.[0] ?? Infinity));
      const output = flags.has("c") ? String(matches.length) : matches;
      return print(process.stdout, flags.has("q") ? [] : output, matches.length > 0 ? 0 : 1);
    }),
  };
}

function withOptions(
  name: string,
  letters: string,
  run: (process: Process, options: ParsedOptions) => Promise<number>,
): Command {
  return (process) => {
    const options = parseOptions(process.args, letters);
    if (options.unknown === undefined) return run(process, options);
    return print(process.stderr, `${name}: Unknown option '${options.unknown}'`, 1);
  };
}

function compile(patterns: string[], flags: Set<string>): RegExp | undefined {
  const translate = (pattern: string): string => {
    if (flags.has("F")) return pattern.replace(/[^\w\s]/g, "\\$&");
    const extended = flags.has("E") ? pattern : basicToExtended(pattern);
    return extended.replaceAll("[:space:]", "\\s").replaceAll("[:digit:]", "\\d");
  };
  try {
    return new RegExp(patterns.map(translate).join("|"), flags.has("i") ? "i" : "");
  } catch {
    return undefined;
  }
}

/** In a basic expression these operators are literal unless escaped: the reverse of an extended one. */
function basicToExtended(pattern: string): string {
  return pattern.replace(/\\([|+?(){}])|\\.|([|+?(){}])/g, (match, operator?: string, literal?: string) =>
    literal ? `\\${literal}` : (operator ?? match),
  );
}
