import { expect, test, vi } from "vitest";
import { systemClock } from "../../core/async/clock.ts";
import { sleep } from "../testing/simulated-time.ts";
import { stubWorkerScope } from "../testing/worker-scope.ts";
import { VideoRecorder } from "../../phone/screen/video-recorder.ts";

test("the last of pictures that come too quickly is recorded as soon as a frame may be", async () => {
  stubWorkerScope();
  const encode = vi.spyOn(VideoEncoder.prototype, "encode");
  const recorder = new VideoRecorder(new OffscreenCanvas(16, 16), systemClock, {
    bitrate: 1,
    minFrameMs: 100,
  });
  for (const waitMs of [30, 30]) {
    await sleep(waitMs);
    recorder.addFrame();
  }
  await sleep(300);
  expect(encode.mock.calls.map(([{ timestamp }]) => timestamp / 1000)).toEqual([0, 100]);
  await recorder.stop();
});
