import { expect, test } from "vitest";
import { FrameTimeline } from "./frame-timeline.ts";

test("a frame that is held up on its way keeps the time when it was shown", () => {
  const timeline = new FrameTimeline();
  expect(timeline.shownAt(0, 1030)).toBe(1030);
  expect(timeline.shownAt(100, 1110)).toBe(1110);
  expect(timeline.shownAt(200, 1500)).toBe(1210);
});

test("a phone clock that paused, or began again, does not make new frames look old", () => {
  const timeline = new FrameTimeline();
  timeline.shownAt(5000, 10_000);
  expect(timeline.shownAt(5100, 70_000)).toBe(70_000);
  expect(timeline.shownAt(0, 71_000)).toBe(71_000);
});
