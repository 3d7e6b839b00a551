import { spawn } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import type { ConnectOverCDPTransport } from "playwright-core";
import { whenAborted } from "../../core/async/abort.ts";
import { quitting } from "../interruption.ts";
import { pipeTransport } from "./pipe-transport.ts";

const patienceMs = 10_000;
const quittingPatienceMs = 2000;

export interface ChromeProcess {
  transport: ConnectOverCDPTransport;
  /** Gives the last of what it wrote to stderr, once it has ended. */
  ended: Promise<string>;
  close: () => Promise<void>;
}

/** Chrome opens no debugging port, and ends when its pipe closes, so it does not outlive even a killed command. */
export function startChrome(path: string, args: string[], env: NodeJS.ProcessEnv): ChromeProcess {
  const child = spawn(path, [...args, "--remote-debugging-pipe", "about:blank"], {
    env,
    stdio: ["ignore", "ignore", "pipe", "pipe", "pipe"],
    // Ctrl+C must not reach it, since the command first stops the phone's input.
    detached: process.platform !== "win32",
  });
  let log = "";
  child.stderr?.setEncoding("utf8").on("data", (text: string) => (log = (log + text).slice(-400)));
  const ended = new Promise<string>((resolve) => {
    child.on("error", ({ message }) => resolve(message));
    // Not "close": a program that the person opened from the window may hold its stderr.
    child.on("exit", (code, signal) => setImmediate(() => resolve(log || `exit status ${code ?? signal}`)));
  });
  const transport = pipeTransport(child.stdio[3] as Writable, child.stdio[4] as Readable);

  async function close(): Promise<void> {
    transport.close();
    const timer = setTimeout(() => child.kill("SIGKILL"), quitting.aborted ? quittingPatienceMs : patienceMs);
    await ended;
    clearTimeout(timer);
    for (const stream of child.stdio) stream?.destroy();
  }
  const quit = (): void => void close();
  whenAborted(quitting, quit);
  void ended.then(() => quitting.removeEventListener("abort", quit));
  return { transport, ended, close };
}
