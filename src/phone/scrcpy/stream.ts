import { isInjectionDenied } from "../../android/input/input.ts";
import { abortable, deferred, withDeadline } from "../../core/async/abort.ts";
import { describeError, CodedError, createError } from "../../core/messages/errors.ts";
import { shorten } from "../../core/messages/template.ts";
import type { ShowPicture } from "../screen/live-screen.ts";
import { ScrcpyClipboard } from "./clipboard.ts";
import { ScrcpyInput } from "./input.ts";
import { runServer, type ServerDeps } from "./server-run.ts";
import { serverPusher } from "./server-pusher.ts";
import { canDecodeH264, ScreenDecoder } from "./screen-decoder.ts";
import { controlMessages as messages, readVideo } from "./wire.ts";

const startTimeoutMs = 15_000;

export interface ScrcpyStream {
  readonly input: ScrcpyInput;
  readonly clipboard: ScrcpyClipboard;
  /** Restarts the encoder, which sends a frame even of a still screen. */
  demandFrame(): Promise<void>;
  /** Resolves, with the cause, when the server or the decoder stops. */
  readonly ended: Promise<CodedError>;
  close(): Promise<void>;
}

export interface StreamContext extends ServerDeps {
  show: ShowPicture;
}

/** Starts scrcpy's server, and resolves once its first frame is on the screen. */
export async function startScrcpy(context: StreamContext, signal: AbortSignal): Promise<ScrcpyStream> {
  if (!(await canDecodeH264())) throw createError("browser.noH264");
  try {
    const path = await serverPusher(context.adb, "video")(signal);
    const timedOut = (): CodedError => startFault(`no frame within ${startTimeoutMs / 1000} s`);
    return await withDeadline(startTimeoutMs, timedOut, signal, (limited) => launch(context, path, limited));
  } catch (error) {
    throw error instanceof CodedError ? error : startFault(describeError(error));
  }
}

async function launch(
  { show, ...parts }: StreamContext,
  path: string,
  signal: AbortSignal,
): Promise<ScrcpyStream> {
  const { clock } = parts;
  const write = async (bytes: Uint8Array): Promise<void> => server?.write(bytes);
  const clipboard = new ScrcpyClipboard(write);
  const input = new ScrcpyInput({ messages, write, videoSize: () => decoder.videoSize, clock });

  let startLines: string[] | null = [];
  let lastErrorLine: string | undefined;
  const onLine = (line: string): void => {
    if (line.trim()) startLines?.push(line);
    if (isInjectionDenied(line)) input.noteDenial();
    else if (isErrorLine(line)) lastErrorLine = line.trim();
  };
  const server = await runServer(parts, path, onLine, signal);
  if (!server) throw startFault(causeIn(startLines) ?? "the server exited");
  startLines = null;
  void clipboard.readAnswers(server.answers);

  const ended = deferred<CodedError>();
  const end = (error: unknown): void =>
    ended.resolve(
      createError("video.ended", { detail: shorten(lastErrorLine ?? describeError(error), 200) }),
    );
  const firstFrame = deferred<undefined>();
  const showAndNote: ShowPicture = (...picture) => {
    show(...picture);
    firstFrame.resolve(undefined);
  };
  const decoder = new ScreenDecoder(showAndNote, () => clock.now(), end);
  const close = async (): Promise<void> => {
    decoder.close();
    await server.stop();
  };
  for (const reading of [server.exited, readVideo(server.video, (packet) => decoder.write(packet))])
    reading.then(() => end("the server exited"), end);
  try {
    const failure = await abortable(Promise.race([firstFrame.promise, ended.promise]), signal);
    if (failure) throw startFault(String(failure.params.detail));
    return { input, clipboard, demandFrame: () => write(messages.resetVideo()), ended: ended.promise, close };
  } catch (error) {
    await close();
    throw error;
  }
}

function isErrorLine(line: string): boolean {
  return /ERROR|Exception|Aborted|Killed/.test(line);
}

function causeIn(lines: readonly string[]): string | undefined {
  return lines.findLast((line) => line.startsWith("Caused by")) ?? lines.find(isErrorLine) ?? lines[0];
}

function startFault(detail: string): CodedError {
  return createError("video.start", { detail: shorten(detail, 200) });
}
