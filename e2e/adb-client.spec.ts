import { expect, test } from "@playwright/test";
import { type ChildProcess, execFile, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { PNG } from "pngjs";
import { missingProgram } from "./support/needs.ts";

const run = promisify(execFile);
const phoneCommand = ["run", "--silent", "phone", "--"];

async function occupyPort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  return { server, port: String((server.address() as AddressInfo).port) };
}

test.describe("Google's adb client on npm run phone", () => {
  const reason = missingProgram("adb");
  test.skip(reason !== "", reason);

  let phone: ChildProcess;
  let home: string;
  let env: NodeJS.ProcessEnv;
  let address: string;

  const adb = async (...args: string[]) => (await run("adb", ["-s", address, ...args], { env })).stdout;

  test.beforeAll(async () => {
    home = mkdtempSync(join(tmpdir(), "tapline-adb-"));
    const { server, port } = await occupyPort();
    await once(server.close(), "close");
    // A server and a key of its own, with no search for emulators, USB phones or the LAN.
    const isolation = { ADB_EMU: "0", ADB_MDNS: "0", ADB_USB: "0", ANDROID_ADB_SERVER_PORT: port };
    env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, ...isolation };

    // In its own process group, so that a signal reaches npm's children as Ctrl+C would.
    phone = spawn("npm", [...phoneCommand, "--port", "0", "--size", "540x1200"], {
      detached: true,
      stdio: ["ignore", "pipe", "inherit"],
    });
    for await (const line of createInterface(phone.stdout!)) {
      address = /127\.0\.0\.1:\d+/.exec(line)?.[0] ?? "";
      if (address) break;
    }
    phone.stdout!.resume();
    expect(address, "the address that the command prints").toBeTruthy();

    await run("adb", ["connect", address], { env });
    await expect
      .poll(async () => (await run("adb", ["devices"], { env })).stdout)
      .toContain(`${address}\tdevice`);
  });

  test.afterAll(async () => {
    await run("adb", ["kill-server"], { env });
    if (phone.exitCode === null) {
      process.kill(-phone.pid!, "SIGINT");
      await once(phone, "close");
    }
    rmSync(home, { recursive: true });
  });

  test("runs shell commands and gets their exit codes", async () => {
    expect(await adb("shell", "wm size; getprop ro.product.model")).toBe(
      "Physical size: 540x1200\nDemo Phone\n",
    );
    await expect(adb("shell", "cat /missing")).rejects.toMatchObject({
      code: 1,
      stderr: "cat: /missing: No such file or directory\n",
    });
  });

  test("pushes a file and reads it back", async () => {
    const content = randomBytes(3_000_000);
    writeFileSync(join(home, "sent"), content);
    await adb("push", join(home, "sent"), "/data/local/tmp/");
    expect(await adb("shell", "ls /data/local/tmp")).toContain("sent\n");
    await adb("pull", "/data/local/tmp/sent", join(home, "received"));
    expect(readFileSync(join(home, "received")).equals(content)).toBe(true);
    await expect(adb("push", join(home, "sent"), "/system/")).rejects.toMatchObject({ code: 1 });
  });

  test("pulls a screenshot that agrees with the UI dump, and taps what it shows", async () => {
    const dump = await adb("exec-out", "uiautomator", "dump", "/dev/tty");
    const iconAboveLabel = /\[(\d+),(\d+)\]\[(\d+),\d+\]"[^>]* \/><node [^>]*text="Settings"/.exec(dump)!;
    const [left, top, right] = iconAboveLabel.slice(1).map(Number) as [number, number, number];
    const [x, y] = [(left + right) >> 1, top + 6];

    await adb("shell", "screencap -p /sdcard/screen.png");
    await adb("pull", "/sdcard/screen.png", join(home, "screen.png"));
    const { width, height, data } = PNG.sync.read(readFileSync(join(home, "screen.png")));
    expect([width, height]).toEqual([540, 1200]);
    const pixel = (y * width + x) * 4;
    expect(data.toString("hex", pixel, pixel + 3)).toBe("546e7a");

    await adb("shell", `input tap ${x} ${y}`);
    expect(await adb("shell", "dumpsys window | grep mCurrentFocus")).toContain("com.android.settings/");
  });
});

test("npm run phone explains a bad port and a busy one", async () => {
  await expect(run("npm", [...phoneCommand, "--port", "http"])).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining('--port must be a whole number from 0 to 65535, not "http".'),
  });
  const { server, port } = await occupyPort();
  await expect(run("npm", [...phoneCommand, "--port", port])).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`Port ${port} is already in use.`),
  });
  server.close();
});
