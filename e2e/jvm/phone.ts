import { Adb, AdbDaemonTransport, AdbPacket, AdbPacketSerializeStream } from "@yume-chan/adb";
import { Consumable, pipeFrom, StructDeserializeStream, TransformStream } from "@yume-chan/stream-extra";
import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import type { Readable, Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { setTimeout as setRealTimeout } from "node:timers";
import { fileURLToPath } from "node:url";
import { onTestFinished, vi } from "vitest";
import { AdbConnection } from "../../src/demo/adbd/connection.ts";
import { Daemon } from "../../src/demo/adbd/daemon.ts";
import { allCommands } from "../../src/demo/commands/all-commands.ts";
import type { Pipe, Sink } from "../../src/demo/io/pipe.ts";
import type { Socket } from "../../src/demo/io/socket.ts";
import type { Command } from "../../src/demo/shell/process.ts";
import { Shell } from "../../src/demo/shell/shell.ts";
import { Phone } from "../../src/demo/system/phone.ts";
import { newCredentials } from "../../src/demo/testing/usb-host.ts";
import { compiledStubs, translatedJar } from "./build.ts";
import { serveStubs, type Services } from "./host.ts";

const binFolder = fileURLToPath(new URL("bin", import.meta.url));
const serial = "JVM00001";
const credentialStore = newCredentials();

interface Options {
  /** The file that the client fetches and pushes. */
  jar: Uint8Array<ArrayBuffer>;
  /** scrcpy's server, for a program that has it on its class path too. */
  scrcpyJar?: Uint8Array<ArrayBuffer>;
  apiLevel: number;
  services: Services;
  /** These replace the demo phone's commands. */
  commands?: Record<string, Command>;
}

/** One run of `app_process`. */
interface Run {
  child: ChildProcess;
  /** Both streams, as they came. */
  output: string;
  /** The exit code, or null after a kill. */
  exited: Promise<number | null>;
}

/** The demo phone's adbd and shell, with an `app_process` that runs the pushed jar on a JVM. */
export async function jvmPhone({ jar, scrcpyJar, apiLevel, services, commands }: Options) {
  // The jar is translated now, so that the client's deadlines do not have to cover it.
  const [stubs] = await Promise.all([
    compiledStubs(),
    translatedJar(jar),
    scrcpyJar && translatedJar(scrcpyJar),
  ]);
  vi.stubGlobal("fetch", (url: string) =>
    Promise.resolve(new Response(url.includes("scrcpy-server") ? (scrcpyJar ?? jar) : jar)),
  );
  liftDeadlines();
  const phone = new Phone(serial);
  phone.profile.update({ apiLevel, authorizationDelayMs: 0, commandDelaysMs: {} });
  const folder = mkdtempSync(join(tmpdir(), "tapline-jvm-"));
  const runs: Run[] = [];
  const hostPort = await serveStubs({
    ...services,
    listen: (name: string, port: number) =>
      void daemon.localSockets.listeners.set(name, (socket) => joinSockets(socket, port)),
  });

  const appProcess: Command = async ({ args, environment, stdin, stdout, stderr, signal }) => {
    // scrcpy's server deletes the file that it runs from.
    const copyOf = async (path: string, index: number) => {
      const copy = join(folder, `${runs.length}-${index}.jar`);
      copyFileSync(await translatedJar(phone.files.read(path)), copy);
      return copy;
    };
    const copies = await Promise.all((environment.get("CLASSPATH") ?? "").split(":").map(copyOf));
    const env = {
      PATH: [binFolder, process.env.PATH].join(delimiter),
      CLASSPATH: copies.join(delimiter),
      STUBS: stubs,
      API_LEVEL: String(apiLevel),
      HOST_PORT: String(hostPort),
    };
    const child = spawn("app_process", args, { env });
    const run = { child, output: "", exited: once(child, "close").then(([code]) => code as number | null) };
    runs.push(run);
    signal.addEventListener("abort", () => child.kill("SIGKILL"));
    for (const stream of [child.stdout, child.stderr])
      stream.on("data", (bytes) => (run.output += String(bytes)));
    copyIn(stdin, child.stdin);
    await Promise.all([copyOut(child.stdout, stdout), copyOut(child.stderr, stderr)]);
    return (await run.exited) ?? 137;
  };

  const programs = { ...allCommands(phone), ...commands, app_process: appProcess };
  const daemon = new Daemon(phone.profile, new Shell(phone.files, programs, phone.profile));
  onTestFinished(async () => {
    for (const { child } of runs) child.kill("SIGKILL");
    await Promise.all(runs.map(({ exited }) => exited));
    rmSync(folder, { recursive: true, force: true });
  });
  return { ...(await connectTo(daemon)), files: phone.files, runs };
}

/** The client's deadlines are meant for a phone. A JVM on a busy machine must not miss them. */
function liftDeadlines() {
  vi.stubGlobal("setTimeout", (callback: () => void, ms = 0) =>
    setRealTimeout(callback, ms < 500 ? ms : 60_000),
  );
}

async function connectTo(daemon: Daemon) {
  const toHost = new TransformStream<Uint8Array, Uint8Array>();
  const writer = toHost.writable.getWriter();
  const link = new AdbConnection(daemon, {
    // ya-webadb expects an answer in a later task than its request.
    send: (bytes) => void setImmediate(() => void writer.write(bytes)),
    hangUp: () => void writer.close(),
  });
  onTestFinished(() => link.close());
  const toPhone = new Consumable.WritableStream<Uint8Array>({
    write: (bytes) => link.receive(bytes.slice()),
  });
  const connection = {
    readable: toHost.readable.pipeThrough(new StructDeserializeStream(AdbPacket)),
    writable: pipeFrom(toPhone, new AdbPacketSerializeStream()),
  };
  const adb = new Adb(
    await AdbDaemonTransport.authenticate({ serial, connection, credentialStore, initialDelayedAckBytes: 0 }),
  );
  return { adb, unplug: () => link.close() };
}

function joinSockets(socket: Socket, port: number) {
  const jvm = connect({ port, host: "127.0.0.1", noDelay: true });
  copyIn(socket.input, jvm);
  void copyOut(jvm, socket).then(() => socket.close());
}

// A process that dies breaks its pipes. The client sees that as the end of the stream.
function copyIn(from: Pipe, to: Writable) {
  pipeline(from, to).catch(() => undefined);
}

async function copyOut(from: Readable, to: Sink) {
  const copy = async () => {
    for await (const bytes of from) await to.write(new Uint8Array(bytes as Buffer));
  };
  await copy().catch(() => undefined);
}
