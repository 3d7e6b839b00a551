import { AdbNoneProtocolSpawner, type Adb } from "@yume-chan/adb";
import { AdbScrcpyClient, AdbScrcpyExitedError, AdbScrcpyOptions3_3_3 } from "@yume-chan/adb-scrcpy";
import { ScrcpyControlMessageSerializer, ScrcpyInstanceId } from "@yume-chan/scrcpy";
import { ReadableStream } from "@yume-chan/stream-extra";
import { isInjectionDenied } from "../../android/input/input.ts";
import { deferred, ignoreErrors, withDeadline } from "../../core/async/abort.ts";
import type { Clock } from "../../core/async/clock.ts";
import { describeError, CodedError, createError } from "../../core/messages/errors.ts";
import { shorten } from "../../core/messages/template.ts";
import { logged } from "../logged.ts";
import { programPusher } from "../programs.ts";
import type { ShowPicture } from "../screen/live-screen.ts";
import { readLines } from "../shell.ts";
import { ScrcpyClipboard } from "./clipboard.ts";
import { ScrcpyInput } from "./input.ts";
import { scrcpyRelease } from "./release.ts";
import { canDecodeH264, ScreenDecoder } from "./screen-decoder.ts";
import { parseRequestedSize, ServerOutput } from "./server-output.ts";

const startTimeoutMs = 15_000;

export interface ScrcpyStream {
  readonly input: ScrcpyInput;
  readonly clipboard: ScrcpyClipboard;
  /** When the encoder last started, as it does at each rotation. */
  readonly restartedAt: number;
  /** Restarts the encoder, which sends a frame even of a still screen. */
  requestFrame(): Promise<void>;
  /** Resolves, with the cause, when the server or the decoder stops. */
  readonly ended: Promise<CodedError>;
  close(): void;
}

export interface StreamDeps {
  adb: Adb;
  /** Whether to turn the screen on. It is true only when the person connects the phone. */
  wake: boolean;
  clock: Clock;
  show: ShowPicture;
}

/** Starts scrcpy's server, and resolves once its first frame is on the screen. */
export async function startScrcpy(deps: StreamDeps, signal: AbortSignal): Promise<ScrcpyStream> {
  if (!(await canDecodeH264())) throw createError("browser.noH264");
  const closed = new AbortController();
  try {
    const path = await programPusher(deps.adb, "scrcpy-video")(signal);
    const timedOut = (): CodedError => startError(`no frame within ${startTimeoutMs / 1000} s`);
    return await withDeadline(startTimeoutMs, timedOut, signal, () => launch(deps, path, closed));
  } catch (error) {
    closed.abort();
    throw error instanceof CodedError ? error : startError(describeError(error));
  }
}

async function launch(
  { adb, wake, clock, show }: StreamDeps,
  path: string,
  closed: AbortController,
): Promise<ScrcpyStream> {
  const output = new ServerOutput();
  const onLine = (line: string): void => {
    output.add(line);
    if (isInjectionDenied(line)) input.noteDenial();
    const size = parseRequestedSize(line);
    if (size) input.noteRequestedSize(size);
  };
  const options = new AdbScrcpyOptions3_3_3(
    {
      scid: ScrcpyInstanceId.random().toOptionValue(),
      // Only at this level does the server say which size a touch must carry.
      logLevel: "verbose",
      video: true,
      audio: false,
      powerOn: wake,
      // This is just above the size of the model's image. More pixels would only cost time.
      maxSize: 1600,
      maxFps: 30,
      // With autosync on, scrcpy 3.3.3 never answers a clipboard request.
      clipboardAutosync: false,
      tunnelForward: true,
    },
    { version: scrcpyRelease.version, spawner: serverSpawner(adb, onLine, closed.signal) },
  );
  const messages = new ScrcpyControlMessageSerializer(options);
  const write = async (bytes: Uint8Array): Promise<void> => client.controller?.write(bytes);
  const clipboard = options.deviceMessageParsers.add(new ScrcpyClipboard(write));
  const input = new ScrcpyInput({ messages, write, videoSize: () => decoder.videoSize, clock });

  const ended = deferred<CodedError>();
  const end = (error: unknown): void =>
    ended.resolve(
      createError("video.ended", { detail: shorten(output.lastError ?? describeError(error), 200) }),
    );
  const firstFrame = deferred<undefined>();
  const showAndNote: ShowPicture = (...picture) => {
    show(...picture);
    firstFrame.resolve(undefined);
  };
  const decoder = new ScreenDecoder(showAndNote, () => clock.now(), end);
  closed.signal.addEventListener("abort", () => decoder.close());

  const client = await AdbScrcpyClient.start(adb, path, options).catch((error: unknown) => {
    throw error instanceof AdbScrcpyExitedError
      ? startError(output.startFailure ?? "the server exited")
      : error;
  });
  const readVideo = async (): Promise<void> => {
    for await (const packet of (await client.videoStream).stream) {
      decoder.write(packet);
      if (packet.type === "configuration") void ignoreErrors(() => input.askForSize(closed.signal));
    }
  };
  for (const reading of [client.exited, readVideo()]) reading.then(() => end("the server exited"), end);
  const failure = await Promise.race([firstFrame.promise, ended.promise]);
  if (failure) throw startError(String(failure.params.detail));
  return {
    input,
    clipboard,
    get restartedAt() {
      return decoder.configuredAt;
    },
    requestFrame: () => write(messages.resetVideo()),
    ended: ended.promise,
    close: () => closed.abort(),
  };
}

/**
 * `AdbScrcpyClient.start` takes no signal, and drops the output of a server that never listens. This spawner kills the
 * server when the signal aborts, and reads the output itself from the first line.
 */
function serverSpawner(
  adb: Adb,
  onLine: (line: string) => void,
  signal: AbortSignal,
): AdbNoneProtocolSpawner {
  return new AdbNoneProtocolSpawner(async (command) => {
    const server = await adb.subprocess.noneProtocol.spawn(command);
    return {
      stdin: server.stdin,
      output: new ReadableStream({ start: (controller) => controller.close() }),
      exited: logged(
        "scrcpy",
        "server",
        () => readLines(server, onLine, signal),
        () => (signal.aborted ? "stopped" : "exited"),
      ),
      kill: () => server.kill(),
    };
  });
}

function startError(detail: string): CodedError {
  return createError("video.start", { detail: shorten(detail, 200) });
}
