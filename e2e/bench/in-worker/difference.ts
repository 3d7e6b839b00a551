import pixelmatch from "pixelmatch";
import type { Size } from "../../../src/core/geometry.ts";
import { changedRegions } from "../../../src/vision/difference.ts";
import { PixelReader } from "../../../src/vision/pixel-reader.ts";

export type Timings = Record<"pixelmatch" | "video" | "fullSize" | "scrolled", number[]>;

const screen = { width: 1080, height: 2400 };
/** What scrcpy is asked to send of that screen. */
const video = { width: 720, height: 1600 };
const [warmUps, rounds] = [30, 60];

/** A list, with one 14 sp digit that can differ. */
function draw(size: Size, digit: string, scrolledDp = 0): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(size.width, size.height).getContext("2d");
  if (!context) throw new Error("The browser gave no 2D canvas.");
  context.scale(size.width / 411, size.width / 411);
  context.fillStyle = "#f4f4f8";
  context.fillRect(0, 0, 411, 914);
  context.fillStyle = "#1b1b1f";
  context.font = "14px sans-serif";
  for (let row = 0; row < 14; row++)
    context.fillText(
      `Conversation ${row + 1}, with ${row === 6 ? digit : 2} unread messages`,
      24,
      90 + row * 56 - scrolledDp,
    );
  return context;
}

/** The two pictures as frames that have been through H.264, as a phone's have. */
async function decodedPair(size: Size, scrolledDp = 0): Promise<VideoFrame[]> {
  const frames: VideoFrame[] = [];
  const codec = "avc1.42E033";
  const error = (cause: DOMException): void => console.error(cause);
  const decoder = new VideoDecoder({ output: (frame) => frames.push(frame), error });
  decoder.configure({ codec, hardwareAcceleration: "prefer-software", optimizeForLatency: true });
  const encoder = new VideoEncoder({ output: (chunk) => decoder.decode(chunk), error });
  encoder.configure({ codec, ...size, bitrate: 8e6, framerate: 30, avc: { format: "annexb" } });
  for (const [index, digit] of ["3", "4"].entries()) {
    const frame = new VideoFrame(draw(size, digit, index * scrolledDp).canvas, { timestamp: index * 33_333 });
    encoder.encode(frame);
    frame.close();
  }
  await encoder.flush();
  await decoder.flush();
  encoder.close();
  decoder.close();
  return frames;
}

/** From a decoded frame to the count of regions that differ from the one before. The two frames take turns. */
async function ourVerdict([first, second]: VideoFrame[]): Promise<() => Promise<number>> {
  if (!first || !second) throw new Error("The codec lost a frame.");
  const pixels = new PixelReader();
  let [shown, next] = [first, second];
  let grid = await pixels.fromVideo(shown);
  return async () => {
    const earlier = grid;
    [shown, next] = [next, shown];
    grid = await pixels.fromVideo(shown);
    return changedRegions(earlier, grid).length;
  };
}

async function timeDifferences(): Promise<Timings> {
  const pixelsOf = (digit: string): Uint8ClampedArray =>
    draw(screen, digit).getImageData(0, 0, screen.width, screen.height).data;
  const [before, after] = [pixelsOf("3"), pixelsOf("4")];
  const pairs = [await decodedPair(video), await decodedPair(screen), await decodedPair(video, 20)] as const;
  const [scaled, whole, scrolled] = [
    await ourVerdict(pairs[0]),
    await ourVerdict(pairs[1]),
    await ourVerdict(pairs[2]),
  ];
  const verdicts: Record<keyof Timings, () => boolean | Promise<boolean>> = {
    pixelmatch: () => pixelmatch(before, after, undefined, screen.width, screen.height) > 0,
    video: async () => (await scaled()) === 1,
    fullSize: async () => (await whole()) === 1,
    scrolled: async () => (await scrolled()) > 1,
  };
  const timings: Timings = { pixelmatch: [], video: [], fullSize: [], scrolled: [] };
  for (let round = -warmUps; round < rounds; round++) {
    for (const name of Object.keys(verdicts) as (keyof Timings)[]) {
      const startedAt = performance.now();
      if (!(await verdicts[name]())) throw new Error(`${name} did not find what changed.`);
      if (round >= 0) timings[name].push(performance.now() - startedAt);
    }
  }
  for (const frame of pairs.flat()) frame.close();
  return timings;
}

Object.assign(self, { timeDifferences });
