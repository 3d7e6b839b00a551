import fc from "fast-check";
import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { missingProgram } from "../../../e2e/support/needs.ts";
import { plainShell, run } from "../testing/run-shell.ts";
import { type Command, print } from "./process.ts";

describe("compared with mksh, Android's shell", () => {
  const show: Command = ({ args, stdout }) => print(stdout, args.map((arg) => `<${arg}>`).join(""));
  const variables = "A='one  two' B= C=' x '\n";

  async function expectSameAsMksh(line: string) {
    // Globbing is off, since the simulated shell has none.
    const script = `set -f; show() { for arg; do print -rn -- "<$arg>"; done; print; }\n${variables}${line}`;
    const real = spawnSync("mksh", ["-c", script], { encoding: "utf8", env: { PATH: process.env.PATH } });
    const simulated = await run(plainShell({ show }), variables + line);
    expect({ line, stdout: simulated.stdout, status: simulated.status }).toEqual({
      line,
      stdout: real.stdout,
      status: real.status,
    });
  }

  test.for([
    `show 'it'\\''s' "a \\"b\\" \\x" c\\ d '' ""`,
    `show a$a "$A" $A x$C"y" $B "$B" \${A}z '$A'`,
    "show a#b #comment",
    "show 50% 你好 😀 a=b $ 2 \\2>/dev/null",
    "false && show no || show $?; show done",
    "true || show no && show yes",
    "show one two | grep -c two; show x | grep y",
    "A=new show $A; show $A",
    "missing-program 2>/dev/null; show $?",
    "show hidden >&2 2>/dev/null; exit 3; show no",
    "show a; exec false; show no",
    "show 'unclosed",
    "show a &&",
    "show a;; show b",
    "show (a)",
  ])("%s", async (line, { skip }) => {
    const reason = missingProgram("mksh");
    skip(reason !== "", reason);
    await expectSameAsMksh(line);
  });

  test("random words split the same way", async ({ skip }) => {
    const reason = missingProgram("mksh");
    skip(reason !== "", reason);
    const pieces = [
      "'",
      '"',
      "\\",
      " ",
      "\t",
      "a",
      "é",
      "#",
      "=",
      "%",
      "*",
      "$A",
      "${B}",
      "$C",
      "$?",
      "\\\n",
    ];
    const words = fc.array(fc.constantFrom(...pieces), { maxLength: 10 });
    // A bare line feed would start a second command, with a random name.
    const lines = words.map((parts) => `show ${parts.join("")}`).filter((line) => !/(\\\\|#.*)\n/.test(line));
    await fc.assert(fc.asyncProperty(lines, expectSameAsMksh), { seed: 7, numRuns: 400 });
  });
});

test("redirections write, append and merge", async () => {
  const line = "F=/sdcard/a; echo one >$F; echo two >>$F; cat /nothing >>$F 2>&1; cat <$F";
  expect(await run(plainShell(), line)).toEqual({
    status: 0,
    stdout: "one\ntwo\ncat: /nothing: No such file or directory\n",
    stderr: "",
  });
});

test("the shell user cannot write outside its folders", async () => {
  const { status, stderr } = await run(plainShell(), "echo x >/system/x");
  expect(status).toBe(1);
  expect(stderr).toContain("Read-only file system");
});

test("rm removes files, and -f forgives a missing one", async () => {
  const line = "echo >/sdcard/a; rm /sdcard/a; rm -f /sdcard/a && ls /sdcard; rm /sdcard/a";
  expect(await run(plainShell(), line)).toMatchObject({ status: 1, stdout: "Download\n" });
});

test.for([
  ["grep -E 'alpha|gamma'", "alpha\ngamma\n"],
  ["grep 'alpha|gamma'", ""],
  ["grep 'alpha\\|gamma'", "alpha\ngamma\n"],
  ["grep -i -e beta -e gamma", "Beta\ngamma\n"],
  ["grep -vm1 alpha", "Beta\n"],
] as const)("%s", async ([command, stdout]) => {
  const result = await run(plainShell(), `echo 'alpha\nBeta\ngamma' | ${command}`);
  expect(result).toEqual({ status: stdout === "" ? 1 : 0, stdout, stderr: "" });
});

test("command substitution is refused, not passed on as text", async () => {
  const shell = plainShell();
  expect((await run(shell, 'echo "$(true)"')).status).toBe(1);
  expect((await run(shell, "echo `true`")).status).toBe(1);
  expect(shell.log).toEqual([]);
});

test("a killed shell runs nothing more", async () => {
  const shell = plainShell();
  const killer = new AbortController();
  const running = run(shell, "sleep 600; echo late", killer.signal);
  await expect.poll(() => shell.log).toHaveLength(1);
  killer.abort();
  await expect(running).rejects.toThrow("aborted");
  expect(shell.log).toEqual([["sleep", "600"]]);
});
