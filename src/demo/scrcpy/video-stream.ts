import { bigEndian, type Bytes, join, noBytes } from "../io/bytes.ts";
import type { Socket } from "../io/socket.ts";
import { Notifier, sleep } from "../io/waiting.ts";
import type { Phone } from "../system/phone.ts";
import type { Size } from "../views/geometry.ts";
import { createCanvas } from "../views/text.ts";
import { splitParameterSets } from "./annex-b.ts";
import { JavaException, type ServerOptions } from "./options.ts";
import { sameSize, videoSizeFor } from "./video-size.ts";

/** Android's encoder repeats a still picture a few times to sharpen it, and then falls silent. */
const repeatAfterMs = 100;
const maxRepeats = 10;
/** These flags are the top two bits of a packet's 64-bit time stamp. */
const configFlag = 0x8000_0000;
const keyFrameFlag = 0x4000_0000;

/** Streams the screen as H.264, in scrcpy's framing. */
export class VideoStream {
  readonly #phone: Phone;
  readonly #socket: Socket;
  readonly #options: ServerOptions;
  readonly #wake = new Notifier();
  #size: Size;
  #rotation = 0;
  #screenChanged = true;
  #resetRequested = false;
  #delivery = Promise.resolve();

  constructor(phone: Phone, socket: Socket, options: ServerOptions) {
    this.#phone = phone;
    this.#socket = socket;
    this.#options = options;
    this.#size = this.#wantedSize();
  }

  /** A touch must name this size, or it is dropped. */
  get size(): Size {
    return this.#size;
  }

  /** Starts the encoder afresh: a new configuration packet, then a key frame. */
  reset(): void {
    if (this.#frozen) return;
    this.#resetRequested = true;
    this.#wake.notify();
  }

  /** Streams until the signal aborts. */
  async run(signal: AbortSignal): Promise<void> {
    if (this.#options.videoCodec !== "h264" || typeof VideoEncoder === "undefined") {
      throw new JavaException(
        "java.io.IOException",
        `Could not create default video encoder for ${this.#options.videoCodec}`,
      );
    }
    const stopListening = this.#phone.display.changed.listen(() => {
      this.#screenChanged = true;
      this.#wake.notify();
    });
    signal.addEventListener("abort", () => this.#wake.notify());
    try {
      const { width, height } = this.#size;
      if (this.#options.sendCodecMeta) await this.#socket.write(join("h264", bigEndian(width, height)));
      while (!signal.aborted) await this.#encodeUntilReset(signal);
    } catch (error) {
      if (signal.aborted || !(error instanceof DOMException)) throw error;
      throw new JavaException("android.media.MediaCodec$CodecException", error.message);
    } finally {
      stopListening();
    }
  }

  async #encodeUntilReset(signal: AbortSignal): Promise<void> {
    const { encoderRestartMs, encoderRoundsUp } = this.#phone.profile.current;
    if (this.#resetRequested && encoderRestartMs > 0) {
      this.#resetRequested = false;
      await this.#waitForChange(performance.now() + encoderRestartMs, signal);
    }
    this.#resetRequested = false;
    this.#screenChanged = true;
    this.#size = this.#wantedSize();
    this.#rotation = this.#phone.windowManager.rotation;
    const encoded = (length: number): number => (encoderRoundsUp ? Math.ceil(length / 16) * 16 : length);
    const size = { width: encoded(this.#size.width), height: encoded(this.#size.height) };
    const canvas = createCanvas(size.width, size.height);
    const encoder = this.#createEncoder(size, signal);
    let repeats = 0;
    let keyFrameAt = -Infinity;
    try {
      while (this.#canContinue(signal)) {
        // A screen that is off composes nothing, so the client is left with its last frame.
        const hasSentAFrame = keyFrameAt !== -Infinity;
        if (this.#frozen || (hasSentAFrame && !this.#phone.display.awake)) {
          await this.#wake.next();
          continue;
        }
        const start = performance.now();
        repeats = this.#screenChanged ? 0 : repeats + 1;
        if (this.#screenChanged) {
          this.#screenChanged = false;
          this.#phone.timing.noteChangedFrame();
          this.#phone.display.paint(canvas);
        }
        const keyFrame = start - keyFrameAt >= this.#options.keyFrameIntervalMs;
        if (keyFrame) keyFrameAt = start;
        const frame = new VideoFrame(canvas.canvas, { timestamp: Math.round(start * 1000) });
        encoder.encode(frame, { keyFrame });
        frame.close();
        // One frame at a time: while the encoder or the host is behind, changes merge instead of queueing.
        await encoder.flush();
        await this.#socket.write(noBytes);
        await sleep(start + 1000 / this.#framesPerSecond() - performance.now(), signal);
        await this.#waitForChange(repeats < maxRepeats ? start + repeatAfterMs : undefined, signal);
      }
    } finally {
      if (encoder.state !== "closed") encoder.close();
    }
  }

  get #frozen(): boolean {
    return this.#phone.profile.current.scrcpy === "frozen";
  }

  /** A half turn keeps the size and still restarts the encoder. */
  #canContinue(signal: AbortSignal): boolean {
    const sameDisplay =
      sameSize(this.#size, this.#wantedSize()) && this.#rotation === this.#phone.windowManager.rotation;
    return !signal.aborted && (this.#frozen || (sameDisplay && !this.#resetRequested));
  }

  async #waitForChange(deadline: number | undefined, signal: AbortSignal): Promise<void> {
    if (this.#screenChanged || !this.#canContinue(signal)) return;
    await this.#wake.next(deadline === undefined ? undefined : deadline - performance.now());
  }

  #createEncoder(size: Size, signal: AbortSignal): VideoEncoder {
    let configSent = false;
    const encoder = new VideoEncoder({
      output: (chunk) => {
        const data = new Uint8Array(chunk.byteLength);
        chunk.copyTo(data);
        const [parameterSets, picture] = splitParameterSets(data);
        if (!configSent) this.#send(configFlag, 0, parameterSets, signal);
        configSent = true;
        const timestamp = Math.round(chunk.timestamp * (1 + this.#phone.profile.current.videoClockPpm / 1e6));
        this.#send(chunk.type === "key" ? keyFrameFlag : 0, timestamp, picture, signal);
      },
      // The same error rejects the flush that follows every frame.
      error: () => undefined,
    });
    encoder.configure({
      codec: "avc1.42E033",
      ...size,
      bitrate: this.#options.videoBitRate,
      framerate: this.#framesPerSecond(),
      latencyMode: "realtime",
      avc: { format: "annexb" },
    });
    return encoder;
  }

  #send(flags: number, microseconds: number, data: Bytes, signal: AbortSignal): void {
    const header = bigEndian(flags + Math.floor(microseconds / 2 ** 32), microseconds % 2 ** 32, data.length);
    const due = performance.now() + this.#phone.profile.current.videoLatencyMs;
    this.#delivery = this.#delivery
      .then(() => sleep(due - performance.now(), signal))
      .then(
        () => this.#socket.write(this.#options.sendFrameMeta ? join(header, data) : data),
        () => undefined, // The server stopped while the packet was on its way.
      );
  }

  #framesPerSecond(): number {
    const { maxFps } = this.#options;
    return Math.min(this.#phone.profile.current.maxFps, maxFps > 0 ? maxFps : Infinity);
  }

  #wantedSize(): Size {
    return videoSizeFor(this.#phone.windowManager.sizeInPixels, this.#options.maxSize);
  }
}
