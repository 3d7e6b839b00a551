import type { Adb } from "@yume-chan/adb";
import { AdbScrcpyForwardConnection } from "@yume-chan/adb-scrcpy";
import { ScrcpyInstanceId, ScrcpyOptions3_3_3, type ScrcpyMediaStreamPacket } from "@yume-chan/scrcpy";
import { BufferedReadableStream, Consumable, type ReadableStream } from "@yume-chan/stream-extra";
import { commandLine } from "../../android/command.ts";
import { scrcpyCommand } from "../../android/scrcpy.ts";
import { quietly } from "../../core/abort.ts";
import { readLines } from "../shell.ts";
import { scrcpyRelease } from "./release.ts";

export type ServerOptions = ScrcpyOptions3_3_3<true>;

export interface ServerRun {
  /** Resolves when the server's output ends. */
  readonly exited: Promise<void>;
  /** Resolves when the video ends. */
  readVideo(onPacket: (packet: ScrcpyMediaStreamPacket) => void): Promise<void>;
  /** Sends a control message. */
  write(bytes: Uint8Array): Promise<void>;
  stop(): Promise<void>;
}

export function serverOptions(wake: boolean): ServerOptions {
  return new ScrcpyOptions3_3_3({
    video: true,
    scid: ScrcpyInstanceId.random().toOptionValue(),
    audio: false,
    powerOn: wake,
    // Just above the model's image. More pixels would only cost encoding and decoding time.
    maxSize: 1600,
    maxFps: 30,
    // With autosync the server never answers a request for the clipboard.
    clipboardAutosync: false,
    tunnelForward: true,
  });
}

/**
 * Starts the server and opens its video and control sockets. Gives undefined if it exits first.
 * ya-webadb's own client does the same, but brings parsers for H.265 and AV1, which Tapline never asks for.
 */
export async function runServer(
  adb: Adb,
  path: string,
  options: ServerOptions,
  onLine: (line: string) => void,
): Promise<ServerRun | undefined> {
  const command = scrcpyCommand(path, scrcpyRelease.version, options.serialize());
  const program = await adb.createSocket(`exec:${commandLine(command)}`);
  const stop = (): Promise<void> => quietly(() => program.close());
  const exited = readLines(program.readable, onLine);
  const tunnel = new AdbScrcpyForwardConnection(adb, {
    ...options.value,
    scid: options.value.scid as string,
  });
  let run: ServerRun | undefined;
  try {
    const { video, control } = (await Promise.race([tunnel.getStreams(), exited])) ?? {};
    if (!video || !control) return undefined;
    void readAnswers(control.readable, options);
    const writer = control.writable.getWriter();
    run = {
      exited,
      async readVideo(onPacket) {
        const { stream } = await options.parseVideoStreamMetadata(video);
        for await (const packet of stream.pipeThrough(options.createMediaStreamTransformer()))
          onPacket(packet);
      },
      write: (bytes) => Consumable.WritableStream.write(writer, bytes),
      stop,
    };
    return run;
  } finally {
    tunnel.dispose();
    if (!run) await stop();
  }
}

/** Each message of the phone's begins with a byte that names its parser. */
async function readAnswers(control: ReadableStream<Uint8Array>, options: ServerOptions): Promise<void> {
  const { deviceMessageParsers: parsers } = options;
  const stream = new BufferedReadableStream(control);
  await quietly(async () => {
    for (;;) {
      const [id = -1] = await stream.readExactly(1);
      await parsers.parse(id, stream);
    }
  });
  // A socket that nobody reads would hold up all the others.
  void quietly(() => stream.cancel());
  parsers.close();
}
