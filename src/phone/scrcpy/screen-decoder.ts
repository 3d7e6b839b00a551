import { h264ParseConfiguration, type ScrcpyMediaStreamPacket } from "@yume-chan/scrcpy";
import { diagnostics } from "../../core/async/diagnostic-log.ts";
import type { Size } from "../../core/geometry.ts";
import { describeError } from "../../core/messages/errors.ts";
import { PixelReader } from "../../vision/pixel-reader.ts";
import { concatenate } from "../concatenate.ts";
import type { PictureSource, ShowPicture } from "../screen/live-screen.ts";
import { FrameTimeline } from "./frame-timeline.ts";

// A hardware decoder may hold back many frames, whatever it is asked, and the last frame is the one that matters.
const lowLatency = { hardwareAcceleration: "prefer-software", optimizeForLatency: true } as const;

/** A decoder that never catches up must still show something. */
const longestSkipMs = 200;

export async function canDecodeH264(): Promise<boolean> {
  if (!("VideoDecoder" in globalThis)) return false;
  return (await VideoDecoder.isConfigSupported({ codec: "avc1.42E033", ...lowLatency })).supported === true;
}

/** Decodes scrcpy's H.264. When decoding or analysis falls behind, only the newest frame is analysed. */
export class ScreenDecoder implements PictureSource {
  /** A rotation changes the size with a new configuration packet. */
  videoSize: Size = { width: 0, height: 0 };
  configuredAt = Infinity;
  readonly #show: ShowPicture;
  readonly #now: () => number;
  readonly #onError: (error: unknown) => void;
  readonly #decoder: VideoDecoder;
  readonly #timeline = new FrameTimeline();
  readonly #pixels = new PixelReader();
  #parameterSets: Uint8Array = new Uint8Array();
  #awaitsKeyFrame = true;
  /** The timestamp of the newest frame that went into the decoder and has not come out. */
  #awaitedTimestamp: number | undefined;
  #waiting: VideoFrame | undefined;
  #analysing = false;
  #analysedAt = -Infinity;

  constructor(show: ShowPicture, now: () => number, onError: (error: unknown) => void) {
    this.#show = show;
    this.#now = now;
    this.#onError = (error) => {
      diagnostics.add("video", `decoder failed: ${describeError(error)}`);
      onError(error);
    };
    this.#decoder = new VideoDecoder({ output: (frame) => this.#onFrame(frame), error: this.#onError });
  }

  get isBehind(): boolean {
    return this.#analysing || this.#awaitedTimestamp !== undefined || this.#decoder.state === "closed";
  }

  write(packet: ScrcpyMediaStreamPacket): void {
    if (packet.type === "configuration") {
      this.#configure(packet.data);
      return;
    }
    if (this.#awaitsKeyFrame && !packet.keyframe) return;
    // Annex B carries the parameter sets in the stream, ahead of the first key frame.
    const data = this.#awaitsKeyFrame ? concatenate([this.#parameterSets, packet.data]) : packet.data;
    this.#awaitsKeyFrame = false;
    const shownAt = this.#timeline.shownAt(Number(packet.pts ?? 0) / 1000, this.#now());
    const timestamp = Math.round(shownAt * 1000);
    this.#awaitedTimestamp = timestamp;
    this.#decoder.decode(new EncodedVideoChunk({ type: packet.keyframe ? "key" : "delta", timestamp, data }));
  }

  close(): void {
    if (this.#decoder.state !== "closed") this.#decoder.close();
    this.#waiting?.close();
    this.#waiting = undefined;
  }

  #configure(parameterSets: Uint8Array): void {
    const { profileIndex, constraintSet, levelIndex, croppedWidth, croppedHeight } =
      h264ParseConfiguration(parameterSets);
    const profile = [profileIndex, constraintSet, levelIndex].map((byte) =>
      byte.toString(16).padStart(2, "0"),
    );
    this.videoSize = { width: croppedWidth, height: croppedHeight };
    this.configuredAt = this.#now();
    this.#parameterSets = parameterSets;
    this.#awaitsKeyFrame = true;
    const codec = `avc1.${profile.join("")}`;
    diagnostics.add("video", `${croppedWidth}x${croppedHeight}, ${codec}`);
    this.#decoder.configure({ codec, ...lowLatency });
  }

  #onFrame(frame: VideoFrame): void {
    if (frame.timestamp === this.#awaitedTimestamp) this.#awaitedTimestamp = undefined;
    this.#waiting?.close();
    this.#waiting = frame;
    if (!this.#analysing) this.#analyseWaiting().catch(this.#onError);
  }

  async #analyseWaiting(): Promise<void> {
    this.#analysing = true;
    for (let picture = this.#takeWaiting(); picture; picture = this.#takeWaiting()) {
      try {
        const grid = await this.#pixels.fromVideo(picture);
        const size = { width: picture.displayWidth, height: picture.displayHeight };
        if (this.#decoder.state === "closed") picture.close();
        else this.#show(picture, { grid, size, shownAt: picture.timestamp / 1000 }, this);
      } catch (error) {
        picture.close();
        throw error;
      }
    }
    this.#analysing = false;
  }

  /** A frame is left to wait while newer ones queue for the decoder, and is closed when the next comes out. */
  #takeWaiting(): VideoFrame | undefined {
    const picture = this.#waiting;
    const isOutdated = this.#decoder.decodeQueueSize > 0 && this.#now() - this.#analysedAt < longestSkipMs;
    if (!picture || isOutdated) return undefined;
    this.#waiting = undefined;
    this.#analysedAt = this.#now();
    return picture;
  }
}
