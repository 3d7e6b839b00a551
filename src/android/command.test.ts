import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { missingProgram } from "../../e2e/support/needs.ts";
import {
  commandLine,
  commandLineWithMarker,
  commandScript,
  linesOf,
  quote,
  splitAtMarker,
  type Command,
} from "./command.ts";
import { errorKeyOf } from "./testing/samples.ts";

const bytesOf = (text: string) => new TextEncoder().encode(text);
const textOf = (bytes?: Uint8Array) => Buffer.from(bytes ?? []).toString();

test("a NUL, which no argument can hold, is refused", () => {
  expect(errorKeyOf(() => quote("a\0b"))).toBe("shell.nul");
});

test("output is whole only when it ends with the marker and an exit code", () => {
  const whole = "end:1\nmore" + "end:137\r\n";
  expect(splitAtMarker(bytesOf(whole), "end:")).toEqual({ stdout: bytesOf("end:1\nmore"), exitCode: 137 });
  for (const cut of ["", "more", "moreend:", "moreend:13", "end:0\nmore"])
    expect(splitAtMarker(bytesOf(cut), "end:")).toBeUndefined();
});

test("lines end with LF, CRLF or CRCRLF", () => {
  expect(linesOf("a\nb\r\nc\r\r\nd")).toEqual(["a", "b", "c", "d"]);
});

describe("through mksh, Android's shell", () => {
  const folder = mkdtempSync(join(tmpdir(), "tapline-mksh-"));
  // Something for an unquoted `*` to match.
  writeFileSync(join(folder, "file"), "");
  afterAll(() => rmSync(folder, { recursive: true }));
  beforeEach((context) => context.skip(missingProgram("mksh") !== "", missingProgram("mksh")));

  const syntax = fc.constantFrom(
    ...Array.from("'\"\\$`;&|<>(){}[]*?~#!=%,- \t\r\n"),
    "$X",
    "$(echo)",
    "{a,b}",
    "%s",
  );
  const character = fc.string({ unit: "binary", minLength: 1, maxLength: 1 }).filter((one) => one !== "\0");
  const word = fc.string({
    unit: fc.oneof(syntax, character, fc.constantFrom("a", "/", ".")),
    maxLength: 24,
  });
  const words = fc.array(word, { minLength: 1, maxLength: 10 });
  const runs = { seed: 1, numRuns: 150 };

  function run(line: string, input = "") {
    const env = { PATH: process.env.PATH, HOME: folder, LC_ALL: "C" };
    const { stdout, stderr } = spawnSync("mksh", ["-c", line], { cwd: folder, env, input });
    expect([stderr.toString(), readdirSync(folder)]).toEqual(["", ["file"]]);
    return new Uint8Array(stdout);
  }

  test("any string arrives as one unchanged argument", () => {
    fc.assert(
      fc.property(words, (args) => {
        const stdout = run(commandLine({ argv: ["printf", String.raw`%s\0`, ...args] }));
        expect(textOf(stdout).split("\0")).toEqual([...args, ""]);
      }),
      runs,
    );
  });

  test("also from the shell's standard input, which then ends with the command's exit code", () => {
    fc.assert(
      fc.property(words, (args) => {
        const script = commandScript(["printf", String.raw`%s\0`, ...args]);
        expect(textOf(run("mksh", `${script}echo more\n`)).split("\0")).toEqual([...args, ""]);
      }),
      runs,
    );
    expect(textOf(run("mksh; echo $?", commandScript(["false"])))).toBe("1\n");
  });

  test("also with a filter and the end marker", () => {
    fc.assert(
      fc.property(words, word, (args, anyTag) => {
        const tag = `kept${anyTag.replaceAll("\n", "")}`;
        const lines = args.map((arg) => tag + arg.replaceAll("\n", ""));
        const command: Command = {
          argv: ["printf", String.raw`%s\n`, "dropped", ...lines],
          filter: `^${tag.replace(/[\\.[()*+?{|^$]/g, String.raw`\$&`)}`,
        };
        const output = splitAtMarker(run(commandLineWithMarker(command, "end-1:")), "end-1:");
        expect([textOf(output?.stdout), output?.exitCode]).toEqual([`${lines.join("\n")}\n`, 0]);
      }),
      runs,
    );
  });

  test("any class path arrives unchanged", () => {
    fc.assert(
      fc.property(word, (classPath) => {
        expect(textOf(run(commandLine({ argv: ["printenv", "CLASSPATH"], classPath })))).toBe(
          `${classPath}\n`,
        );
      }),
      runs,
    );
  });

  test("the marker carries the exit code, after output with no newline", () => {
    const answer = (argv: Command["argv"]) =>
      splitAtMarker(run(commandLineWithMarker({ argv }, "end:")), "end:");
    expect(answer(["printf", "7"])).toEqual({ stdout: bytesOf("7"), exitCode: 0 });
    expect(answer(["false"])?.exitCode).toBe(1);
  });
});
