import { createCanvas } from "@napi-rs/canvas";
import { Notifier } from "../../src/demo/io/waiting.ts";

const bufferFlags = { keyFrame: 1, codecConfig: 2, endOfStream: 4 };
/** The stand-in codec ends a packet with a start code, a NAL header and the picture's number. */
const sliceLength = 13;

/** What is behind the `MediaCodec` stub. It encodes with the stand-in codec, so call `stubVideo` first. */
export class StubEncoder {
  /** What the server asked for at each start. */
  readonly formats: { mime: string; width: number; height: number; maxFps: number }[] = [];
  /** Every buffer that was given to the server. */
  readonly buffers: { flags: number; timeUs: number; data: Buffer }[] = [];
  /** Some encoders round the size up to a multiple of 16. */
  alignment = 8;
  #taken = 0;
  readonly #added = new Notifier();
  #codec: VideoEncoder | undefined;
  #filler = 0;

  readonly services = {
    configureEncoder: (mime: string, width: number, height: number, maxFps: number) => {
      this.formats.push({ mime, width, height, maxFps });
      this.#taken = this.buffers.length;
      this.#codec = new VideoEncoder({ output: (chunk) => this.#onChunk(chunk), error: () => undefined });
      this.#encode("black", true);
    },
    endEncoding: () => this.#add(bufferFlags.endOfStream, 0, Buffer.alloc(0)),
    dequeueOutputBuffer: async () => {
      while (this.#taken === this.buffers.length) await this.#added.next();
      const { flags, timeUs, data } = this.buffers[this.#taken++]!;
      return [flags, timeUs, data];
    },
  };

  /** Sends a frame of one colour. Filler in front of it makes the packet as large as a real one. */
  show(colour: string, fillerBytes = 0) {
    this.#filler = fillerBytes;
    this.#encode(colour, false);
  }

  #encode(colour: string, keyFrame: boolean) {
    const { width, height } = this.formats.at(-1)!;
    const aligned = (length: number) => Math.ceil(length / this.alignment) * this.alignment;
    const canvas = createCanvas(aligned(width), aligned(height));
    const context = canvas.getContext("2d");
    context.fillStyle = colour;
    context.fillRect(0, 0, canvas.width, canvas.height);
    // A phone that has been on for a day counts microseconds in more than 32 bits.
    const timestamp = 86_400_000_000 + Math.round(performance.now() * 1000);
    this.#codec!.encode(new VideoFrame(canvas as unknown as OffscreenCanvas, { timestamp }), { keyFrame });
  }

  #onChunk(chunk: EncodedVideoChunk) {
    const data = Buffer.alloc(chunk.byteLength);
    chunk.copyTo(data);
    if (chunk.type === "delta") {
      this.#add(0, chunk.timestamp, Buffer.concat([Buffer.alloc(this.#filler, "filler."), data]));
      return;
    }
    this.#add(bufferFlags.codecConfig, 0, data.subarray(0, -sliceLength));
    this.#add(bufferFlags.keyFrame, chunk.timestamp, data.subarray(-sliceLength));
  }

  #add(flags: number, timeUs: number, data: Buffer) {
    this.buffers.push({ flags, timeUs, data });
    this.#added.notify();
  }
}
