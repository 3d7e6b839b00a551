import { afterEach, expect, test, vi } from "vitest";
import { ScreenDecoder } from "./screen-decoder.ts";

afterEach(() => void vi.unstubAllGlobals());

/** A decoder that gives a frame only when the test lets it, since Node has no WebCodecs. */
function slowDecoder() {
  const queued: number[] = [];
  const open = new Set<object>();
  const shown: number[] = [];
  const time = { now: 1000 };
  let output: (frame: object) => void;
  vi.stubGlobal("EncodedVideoChunk", function (init: object) {
    return init;
  });
  vi.stubGlobal(
    "VideoDecoder",
    class {
      state = "configured";
      constructor(init: { output: typeof output }) {
        output = init.output;
      }
      get decodeQueueSize() {
        return queued.length;
      }
      decode = ({ timestamp }: { timestamp: number }) => queued.push(timestamp);
      close = () => (this.state = "closed");
    },
  );
  const decoder = new ScreenDecoder(
    (picture, { shownAt }) => {
      shown.push(shownAt);
      picture.close();
    },
    () => time.now,
    (error) => expect.unreachable(String(error)),
  );
  const arrive = (count: number) => {
    for (let packet = 0; packet < count; packet++) {
      time.now += 30;
      decoder.write({ type: "data", keyframe: true, pts: BigInt(time.now * 1000), data: new Uint8Array() });
    }
  };
  const decodeOne = () => {
    const frame = {
      ...{ timestamp: queued.shift(), format: "I420", displayWidth: 4, displayHeight: 4 },
      visibleRect: { width: 4, height: 4 },
      allocationSize: () => 24,
      copyTo: () => Promise.resolve(Array<object>(3).fill({ offset: 0, stride: 4 })),
      close: () => open.delete(frame),
    };
    open.add(frame);
    output(frame);
    return new Promise((analysed) => setTimeout(analysed));
  };
  return { decoder, arrive, decodeOne, shown, open };
}

test("of a backlog only the newest frame is analysed, and every frame is closed", async () => {
  const { decoder, arrive, decodeOne, shown, open } = slowDecoder();
  arrive(1);
  await decodeOne();
  arrive(4);
  for (let frame = 0; frame < 4; frame++) {
    expect(decoder.isBehind).toBe(true);
    await decodeOne();
  }
  expect([shown, open.size, decoder.isBehind]).toEqual([[1030, 1150], 0, false]);
});

test("a decoder that never catches up still shows a frame now and then", async () => {
  const { arrive, decodeOne, shown } = slowDecoder();
  arrive(1);
  for (let frame = 0; frame < 15; frame++) {
    arrive(1);
    await decodeOne();
  }
  expect(shown).toEqual([1030, 1240, 1450]);
});

test("closing frees the frame that is being analysed and the one that waits", async () => {
  const { decoder, arrive, decodeOne, shown, open } = slowDecoder();
  arrive(2);
  const analysed = [decodeOne(), decodeOne()];
  expect(open.size).toBe(2);
  decoder.close();
  await Promise.all(analysed);
  expect([shown, open.size]).toEqual([[], 0]);
});
