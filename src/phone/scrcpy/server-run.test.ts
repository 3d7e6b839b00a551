import { Adb, type AdbTransport } from "@yume-chan/adb";
import { AdbScrcpyClient, AdbScrcpyOptions3_3_3 } from "@yume-chan/adb-scrcpy";
import { afterEach, expect, test, vi } from "vitest";
import { runServer } from "./server-run.ts";
import { controlMessages, readVideo } from "./wire.ts";

afterEach(() => void vi.restoreAllMocks());

const packet = (flags: number, microseconds: number, ...data: number[]) => {
  const header = Buffer.alloc(12);
  [flags, microseconds, data.length].forEach((value, index) => header.writeUInt32BE(value, index * 4));
  return [...header, ...data];
};
const videoBytes = [
  ...[0, ...Buffer.alloc(64, "Phone\0"), ...Buffer.from("h264"), 0, 0, 2, 208, 0, 0, 6, 64],
  ...packet(0x4000_0000, 33_000, 1, 2, 3),
  ...packet(0, 66_000, 4, 5),
];

/** A phone whose server listens only at the second knock, and the log of what a client did to it. */
function recordingPhone() {
  const log: string[] = [];
  let knocks = 0;
  const connect = (service: string) => {
    log.push(service.replaceAll("'", "").split(" ").sort().join(" "));
    const knock = service.startsWith("localabstract:") ? ++knocks : 0;
    if (knock === 1) return Promise.reject(new Error("Nobody listens"));
    const readable = new ReadableStream({
      start(controller) {
        if (knock !== 2) return;
        // Byte by byte, since a socket keeps no boundaries.
        for (const byte of videoBytes) controller.enqueue(Uint8Array.of(byte));
        controller.close();
      },
    });
    const writable = new WritableStream({
      write(chunk) {
        log.push(`socket ${knock} got ${chunk.value.join()}`);
        chunk.consume();
      },
    });
    return Promise.resolve({
      readable,
      writable,
      closed: new Promise(() => undefined),
      close: () => undefined,
    });
  };
  const transport = { connect, banner: { features: [] }, clientFeatures: [] } as unknown as AdbTransport;
  return { transport, log };
}

// The demo phone's server is ours too, so this ties the start-up to a client that real phones have met.
test("starts the server, opens its sockets and reads its video as ya-webadb's own client does", async () => {
  const theirs = { ...recordingPhone(), packets: [] as unknown[] };
  const options = new AdbScrcpyOptions3_3_3({
    ...{ scid: "40000000", video: true, audio: false, powerOn: false, maxSize: 1600, maxFps: 30 },
    ...{ clipboardAutosync: false, tunnelForward: true },
  });
  const client = await AdbScrcpyClient.start(new Adb(theirs.transport), "/server.jar", options);
  for await (const each of (await client.videoStream).stream) theirs.packets.push(each);
  await client.controller!.resetVideo();

  const ours = { ...recordingPhone(), packets: [] as unknown[] };
  vi.spyOn(Math, "random").mockReturnValue(0.5);
  const parts = { adb: ours.transport, wake: false, clock: { now: () => 0, sleep: () => Promise.resolve() } };
  const run = await runServer(parts, "/server.jar", () => undefined, new AbortController().signal);
  await readVideo(run!.video, (each) => ours.packets.push(each));
  await run!.write(controlMessages.resetVideo());

  expect(ours.log).toEqual(theirs.log);
  expect(ours.packets).toEqual(theirs.packets);
  expect([ours.log.length, ours.packets.length]).toEqual([5, 2]);
});
