import { expect, test } from "vitest";
import { FrameTimeline } from "./frame-timeline.ts";

test("a frame that is held up on its way keeps the time when it was shown", () => {
  const timeline = new FrameTimeline();
  expect(timeline.shownAt(0, 1030)).toBe(1030);
  expect(timeline.shownAt(100, 1110)).toBe(1110);
  expect(timeline.shownAt(200, 1500)).toBe(1210);
});

test.each([-50e-6, -150e-6, 100e-6])(
  "frames are dated rightly for hours on a clock that gains %f",
  (rate) => {
    const timeline = new FrameTimeline();
    for (let now = 0; now < 10_000_000; now += 60_000) {
      expect(timeline.shownAt(now * (1 + rate), now)).toBeCloseTo(now, 0);
      expect(timeline.shownAt((now + 100) * (1 + rate), now + 400)).toBeCloseTo(now + 100, 0);
    }
  },
);

test("a phone clock that paused, or began again, does not make new frames look old", () => {
  const timeline = new FrameTimeline();
  timeline.shownAt(5000, 10_000);
  expect(timeline.shownAt(5100, 70_000)).toBe(70_000);
  expect(timeline.shownAt(0, 71_000)).toBe(71_000);
});
