import type { Adb } from "@yume-chan/adb";
import { AdbScrcpyClient, AdbScrcpyExitedError, AdbScrcpyOptions3_3_3 } from "@yume-chan/adb-scrcpy";
import { ScrcpyControlMessageSerializer, ScrcpyInstanceId } from "@yume-chan/scrcpy";
import { isInjectionDenied } from "../../android/input.ts";
import { abortable, deferred, quietly, withDeadline } from "../../core/abort.ts";
import type { Clock } from "../../core/clock.ts";
import { describeError, Fault, fault } from "../../core/errors.ts";
import { shorten } from "../../core/template.ts";
import type { ShowPicture } from "../live-screen.ts";
import { ScrcpyClipboard } from "./clipboard.ts";
import { ScrcpyInput } from "./input.ts";
import { serverPusher } from "./server.ts";
import { canDecodeH264, ScreenDecoder } from "./video-decoder.ts";

const startTimeoutMs = 15_000;

export interface ScrcpyStream {
  readonly input: ScrcpyInput;
  readonly clipboard: ScrcpyClipboard;
  /** Restarts the encoder, which sends a frame even of a still screen. */
  demandFrame(): Promise<void>;
  /** Resolves, with the cause, when the server or the decoder stops. */
  readonly ended: Promise<Fault>;
  close(): Promise<void>;
}

export interface StreamContext {
  adb: Adb;
  show: ShowPicture;
  /** Whether to turn the screen on. Only the person's own connecting should. */
  wake: boolean;
  clock: Clock;
}

/** Starts scrcpy's server, and resolves once its first frame is on the screen. */
export async function startScrcpy(context: StreamContext, signal: AbortSignal): Promise<ScrcpyStream> {
  if (!(await canDecodeH264())) throw fault("browser.noH264");
  try {
    const path = await serverPusher(context.adb, "video")(signal);
    const timedOut = (): Fault =>
      fault("video.start", { detail: `no frame within ${startTimeoutMs / 1000} s` });
    return await withDeadline(startTimeoutMs, timedOut, signal, (limited) => launch(context, path, limited));
  } catch (error) {
    if (error instanceof Fault) throw error;
    const output = error instanceof AdbScrcpyExitedError ? error.output.filter((line) => line.trim()) : [];
    throw fault("video.start", {
      detail: shorten(
        output.findLast((line) => line.startsWith("Caused by")) ??
          output.find(isErrorLine) ??
          output[0] ??
          describeError(error),
        200,
      ),
    });
  }
}

async function launch(
  { adb, show, wake, clock }: StreamContext,
  path: string,
  signal: AbortSignal,
): Promise<ScrcpyStream> {
  const options = new AdbScrcpyOptions3_3_3({
    video: true,
    scid: ScrcpyInstanceId.random(),
    audio: false,
    powerOn: wake,
    // Just above the model's image. More pixels would only cost encoding and decoding time.
    maxSize: 1600,
    maxFps: 30,
    // With autosync the server never answers a request for the clipboard.
    clipboardAutosync: false,
    tunnelForward: true,
  });
  const write = async (bytes: Uint8Array): Promise<void> => client.controller?.write(bytes);
  const clipboard = options.deviceMessageParsers.add(new ScrcpyClipboard(write));
  const client = await AdbScrcpyClient.start(adb, path, options);

  const ended = deferred<Fault>();
  let lastErrorLine: string | undefined;
  const end = (error: unknown): void =>
    ended.resolve(fault("video.ended", { detail: shorten(lastErrorLine ?? describeError(error), 200) }));
  const firstFrame = deferred<undefined>();
  const showAndNote: ShowPicture = (...picture) => {
    show(...picture);
    firstFrame.resolve(undefined);
  };
  const decoder = new ScreenDecoder(showAndNote, () => clock.now(), end);
  const close = async (): Promise<void> => {
    decoder.close();
    await quietly(() => client.close());
  };
  const messages = new ScrcpyControlMessageSerializer(options);
  const input = new ScrcpyInput({ messages, write, videoSize: () => decoder.videoSize, clock });

  const readOutput = async (): Promise<void> => {
    for await (const line of client.output) {
      if (isInjectionDenied(line)) input.noteDenial();
      else if (isErrorLine(line)) lastErrorLine = line.trim();
    }
  };
  const readVideo = async (): Promise<void> => {
    for await (const packet of (await client.videoStream).stream) decoder.write(packet);
  };
  for (const read of [readOutput, readVideo]) read().then(() => end("the server exited"), end);
  try {
    const failure = await abortable(Promise.race([firstFrame.promise, ended.promise]), signal);
    if (failure) throw fault("video.start", { detail: String(failure.params.detail) });
    return { input, clipboard, demandFrame: () => write(messages.resetVideo()), ended: ended.promise, close };
  } catch (error) {
    await close();
    throw error;
  }
}

function isErrorLine(line: string): boolean {
  return /ERROR|Exception|Aborted|Killed/.test(line);
}
