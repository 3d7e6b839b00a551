import {
  ScrcpyInjectKeyCodeControlMessage,
  ScrcpyInjectTextControlMessage,
  type ScrcpyControlMessageSerializer,
  type ScrcpyMediaStreamPacket,
} from "@yume-chan/scrcpy";
// The package's index offers these only through an options class, with audio, cameras and virtual keyboards.
import {
  createMediaStreamTransformer,
  createScrollController,
  serializeInjectTouchControlMessage,
} from "@yume-chan/scrcpy/esm/3_3_1/impl/index.js";
import { BufferedReadableStream, type ReadableStream } from "@yume-chan/stream-extra";

export type ControlMessages = Pick<
  ScrcpyControlMessageSerializer,
  "injectKeyCode" | "injectText" | "injectTouch" | "injectScroll" | "resetVideo"
>;

const scrolling = createScrollController();

/** Each message begins with the number of its type. */
export const controlMessages: ControlMessages = {
  injectKeyCode: (key) => ScrcpyInjectKeyCodeControlMessage.serialize({ ...key, type: 0 }),
  injectText: (text) => ScrcpyInjectTextControlMessage.serialize({ text, type: 1 }),
  injectTouch: (touch) => serializeInjectTouchControlMessage({ ...touch, type: 2 }),
  injectScroll: (scroll) => scrolling.serializeScrollMessage({ ...scroll, type: 3 }),
  resetVideo: () => Uint8Array.of(17),
};

/** The phone's name, then the codec, the width and the height. The video itself says all that is needed. */
const videoHeaderBytes = 64 + 12;

/** Resolves when the video ends. */
export async function readVideo(
  video: ReadableStream<Uint8Array>,
  onPacket: (packet: ScrcpyMediaStreamPacket) => void,
): Promise<void> {
  const stream = new BufferedReadableStream(video);
  await stream.readExactly(videoHeaderBytes);
  const packets = stream.release().pipeThrough(createMediaStreamTransformer({ sendFrameMeta: true }));
  for await (const packet of packets) onPacket(packet);
}
