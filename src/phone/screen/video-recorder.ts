import { ignoreErrors } from "../../core/async/abort.ts";
import type { Clock } from "../../core/async/clock.ts";
import { diagnostics } from "../../core/async/diagnostic-log.ts";
import type { Size } from "../../core/geometry.ts";
import { createError, describeError } from "../../core/messages/errors.ts";
import { context2d } from "../../vision/model-image.ts";
import { frameRate, WebmWriter } from "./webm.ts";

export interface Video {
  file: Blob;
  /** The encoder failed, and the file ends there. */
  isCutShort: boolean;
  /** It grew past `maxBytes`. */
  hasLostStart: boolean;
}

export interface VideoOptions {
  bitrate: number;
  /** A picture that comes sooner after the last one is recorded once this time has passed. */
  minFrameMs?: number;
  /** A longer video loses its beginning. */
  maxBytes?: number;
  /** While this holds, the frames are black. The video does not begin with those, since a player shows the first as its cover. */
  isHidden?: () => boolean;
}

const keyFrameMs = 5000;
/** A still screen is repeated, so that players have frames to seek to. */
const repeatMs = 500;
const longestQueue = 2;

/**
 * Records a canvas as WebM. MediaRecorder would need a canvas on the page, which is not drawn while the tab is hidden.
 * The video keeps its first size, and a rotated picture is fitted into that.
 */
export class VideoRecorder {
  readonly #source: OffscreenCanvas;
  readonly #clock: Clock;
  readonly #options: VideoOptions;
  readonly #context: OffscreenCanvasRenderingContext2D;
  readonly #encoder: VideoEncoder;
  readonly #writer: WebmWriter;
  readonly #startedAt: number;
  readonly #stopped = new AbortController();
  #frameMs = -1;
  #keyFrameMs = -Infinity;
  #isFrameDue = false;
  #isFrameDelayed = false;
  #wasWhole: Promise<boolean> | undefined;

  constructor(source: OffscreenCanvas, clock: Clock, options: VideoOptions) {
    // Many players refuse an odd size.
    const size: Size = { width: source.width & ~1, height: source.height & ~1 };
    this.#source = source;
    this.#clock = clock;
    this.#options = options;
    this.#context = context2d(new OffscreenCanvas(size.width, size.height));
    this.#writer = new WebmWriter(size, options.maxBytes);
    this.#encoder = new VideoEncoder({
      output: (chunk, metadata) => this.#write(chunk, metadata?.decoderConfig?.colorSpace),
      error: (error) => diagnostics.add("video", `recording failed: ${describeError(error)}`),
    });
    this.#encoder.configure({
      codec: "vp8",
      ...size,
      bitrate: options.bitrate,
      framerate: frameRate,
      latencyMode: "realtime",
    });
    this.#encoder.ondequeue = () => this.#isFrameDue && this.addFrame();
    this.#startedAt = clock.now();
    this.#encode();
    void ignoreErrors(() => this.#repeatStillFrames());
  }

  /** An encoder that is behind gets only the newest picture, once it has room. */
  addFrame(): void {
    const waitMs = this.#frameMs + (this.#options.minFrameMs ?? -Infinity) - this.#elapsedMs;
    if (waitMs > 0) {
      // It may be the screen's last change, on which the video has to end.
      if (!this.#isFrameDelayed) void ignoreErrors(() => this.#addFrameAfter(waitMs));
      return;
    }
    this.#isFrameDue = this.#encoder.encodeQueueSize >= longestQueue;
    if (!this.#isFrameDue) this.#encode();
  }

  /** Aborts once no more frames are taken. */
  get stopped(): AbortSignal {
    return this.#stopped.signal;
  }

  /** Resolves with whether the encoder lasted until now. */
  stop(): Promise<boolean> {
    return (this.#wasWhole ??= this.#closeEncoder());
  }

  /** The file leaves out what came after `until`, a time of the clock. */
  async finish(until = Infinity): Promise<Video> {
    const isCutShort = !(await this.stop());
    const endMs = Math.min(this.#frameMs, until - this.#startedAt);
    this.#writer.cutAt(endMs);
    if (this.#writer.isEmpty) throw createError(isCutShort ? "remote.videoLost" : "artifact.withheld");
    return { file: this.#writer.finish(endMs + 1), isCutShort, hasLostStart: this.#writer.hasLostStart };
  }

  async #closeEncoder(): Promise<boolean> {
    this.#stopped.abort();
    this.#isFrameDue = false;
    this.#encode();
    await ignoreErrors(() => this.#encoder.flush());
    if (this.#encoder.state === "closed") return false;
    this.#encoder.close();
    return true;
  }

  get #elapsedMs(): number {
    return Math.round(this.#clock.now() - this.#startedAt);
  }

  async #addFrameAfter(waitMs: number): Promise<void> {
    this.#isFrameDelayed = true;
    await this.#clock.sleep(waitMs, this.#stopped.signal);
    this.#isFrameDelayed = false;
    this.addFrame();
  }

  async #repeatStillFrames(): Promise<void> {
    for (;;) {
      await this.#clock.sleep(repeatMs, this.#stopped.signal);
      if (this.#elapsedMs - this.#frameMs >= repeatMs / 2) this.addFrame();
    }
  }

  #encode(): void {
    const isHidden = this.#options.isHidden?.();
    if (this.#encoder.state === "closed" || (isHidden && this.#frameMs < 0)) return;
    this.#frameMs = Math.max(this.#frameMs + 1, this.#elapsedMs);
    const keyFrame = this.#frameMs - this.#keyFrameMs >= keyFrameMs;
    if (keyFrame) this.#keyFrameMs = this.#frameMs;
    const { canvas } = this.#context;
    const scale = Math.min(canvas.width / this.#source.width, canvas.height / this.#source.height);
    const [width, height] = [this.#source.width * scale, this.#source.height * scale];
    this.#context.fillRect(0, 0, canvas.width, canvas.height);
    if (!isHidden)
      this.#context.drawImage(
        this.#source,
        (canvas.width - width) / 2,
        (canvas.height - height) / 2,
        width,
        height,
      );
    const frame = new VideoFrame(canvas, { timestamp: this.#frameMs * 1000 });
    this.#encoder.encode(frame, { keyFrame });
    frame.close();
  }

  #write(chunk: EncodedVideoChunk, colourSpace: VideoColorSpaceInit | undefined): void {
    if (colourSpace) this.#writer.colourSpace = colourSpace;
    const frame = new Uint8Array(chunk.byteLength);
    chunk.copyTo(frame);
    this.#writer.add(frame, Math.round(chunk.timestamp / 1000), chunk.type === "key");
  }
}
