import { expect } from "@playwright/test";
import { execFile, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { connect, createServer, type AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Ends a program that has its own process group, and its children, as Ctrl+C would. */
function stopper(child: ChildProcess) {
  return async () => {
    if (child.exitCode !== null || child.signalCode !== null) return;
    const closed = once(child, "close");
    process.kill(-child.pid!, "SIGINT");
    await closed;
  };
}

async function untilListening(port: number) {
  const accepts = () =>
    new Promise((resolve) => {
      const socket = connect(port, "127.0.0.1", () => resolve(socket.destroy().destroyed));
      socket.on("error", () => resolve(false));
    });
  await expect.poll(accepts, { intervals: [50] }).toBe(true);
}

/** Debian's websockify, with the flags of the manual. */
export async function startWebsockify(origin: string, port: number, targetPort: number) {
  const originCheck = ["--auth-plugin", "ExpectOrigin", "--auth-source", origin];
  const child = spawn("websockify", [...originCheck, `127.0.0.1:${port}`, `127.0.0.1:${targetPort}`], {
    detached: true,
    stdio: "ignore",
  });
  await untilListening(port);
  return { url: `ws://127.0.0.1:${port}`, stop: stopper(child) };
}

/** Debian's adb server, with a port and a key of its own, and no search for emulators, USB phones or the LAN. */
export async function startAdbServer() {
  const home = mkdtempSync(join(tmpdir(), "tapline-adb-"));
  const port = await freePort();
  const isolation = { ADB_EMU: "0", ADB_MDNS: "0", ADB_USB: "0", ANDROID_ADB_SERVER_PORT: String(port) };
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, ...isolation };
  const child = spawn("adb", ["nodaemon", "server"], { env, detached: true, stdio: "ignore" });
  await untilListening(port);
  return {
    port,
    env,
    adb: async (...args: string[]) => (await promisify(execFile)("adb", args, { env })).stdout,
    stop: async () => {
      await stopper(child)();
      rmSync(home, { recursive: true, force: true });
    },
  };
}

/** `npm run phone`, with a small screen. */
export async function startPhoneCommand() {
  const child = spawn("npm", ["run", "--silent", "phone", "--", "--port", "0", "--size", "540x1200"], {
    detached: true,
    stdio: ["ignore", "pipe", "inherit"],
  });
  for await (const line of createInterface(child.stdout)) {
    const address = /127\.0\.0\.1:\d+/.exec(line)?.[0];
    if (!address) continue;
    child.stdout.resume();
    return { address, stop: stopper(child) };
  }
  throw new Error("npm run phone printed no address.");
}

/** The processes whose command line names this text. */
export function processesWith(word: string) {
  return readdirSync("/proc").filter((id) => {
    try {
      return /^\d+$/.test(id) && readFileSync(`/proc/${id}/cmdline`, "utf8").includes(word);
    } catch {
      return false;
    }
  });
}
