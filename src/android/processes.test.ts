import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { parseRunningProcess, processStatusCommand, waitingProcessCommand } from "./processes.ts";

test.skipIf(process.platform !== "linux")(
  "on Linux, the process is found until its input closes",
  async () => {
    const [program, ...args] = waitingProcessCommand.argv;
    const child = spawn(program, args);
    onTestFinished(() => void child.kill());
    const look = () => {
      const [reader, ...paths] = processStatusCommand(String(child.pid)).argv;
      return parseRunningProcess(spawnSync(reader, paths, { encoding: "utf8" }).stdout);
    };
    const running = parseRunningProcess(String(await once(child.stdout, "data")));
    expect(running).toMatch(new RegExp(`^${child.pid}-[1-9]\\d*$`));
    expect(look()).toBe(running);
    child.stdin.end();
    await once(child, "exit");
    expect(look()).toBeUndefined();
  },
);

test("a process is told from a later one with its id, and one that awaits its parent has ended", () => {
  const status = (state: string, start: number) =>
    `4711 (a) b) ${state} 812 4711 4711 0 -1 4194560 412 0 0 0 0 0 0 0 20 0 1 0 ${start} 11046912 790\r\n`;
  expect([status("S", 5), status("R", 6), status("Z", 5)].map(parseRunningProcess)).toEqual([
    "4711-5",
    "4711-6",
    undefined,
  ]);
});
