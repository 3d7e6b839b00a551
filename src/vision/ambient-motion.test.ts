import { expect, test } from "vitest";
import { landscape, portrait } from "./testing/drawing.ts";
import { streamed, type Scene } from "./testing/playback.ts";
import { list, progress, toggle, video } from "./testing/scenes.ts";

const areasAt = (scene: Scene, ms: number) => streamed(scene).playUntil(ms).motion.areas(ms);
const slide = (ms: number, from: number, to: number) => list(0, { scrolled: 900 * progress(ms, from, to) });

test("a video is ambient once it has played for a while", () => {
  const scene: Scene = (ms) => video(list(0), ms);
  expect(areasAt(scene, 500)).toEqual([]);
  // The player covers rows 26 to 102 of all 135 columns.
  expect(areasAt(scene, 1000).map((area) => [...area])).toEqual([[0, 23, 135, 105]]);
});

test("so is one that fills the screen", () => {
  const areas = areasAt((ms) => video(list(0), ms, [0, 0, 411, 914]), 1000);
  expect(areas.map((area) => [...area])).toEqual([[0, 9, 135, 300]]);
});

test("a video that was paused is not", () => {
  expect(areasAt((ms) => video(list(0), Math.min(ms, 1000)), 1400)).toEqual([]);
});

test("a rotation forgets what was moving", () => {
  expect(areasAt((ms) => video(list(0, { size: ms < 1000 ? portrait : landscape }), ms), 1200)).toEqual([]);
});

test("a transition is not ambient", () => {
  expect(areasAt((ms) => slide(ms, 0, 400), 420)).toEqual([]);
});

test("nor is a long one, once it has settled", () => {
  const playback = streamed((ms) => slide(ms, 0, 1200));
  const { at } = playback.settle();
  expect(playback.motion.areas(at)).toEqual([]);
});

test.each([
  { cause: "an action", acts: true },
  { cause: "the app itself", acts: false },
])("a transition by $cause around a playing video hides no toggle afterwards", ({ acts }) => {
  const page = (ms: number) => slide(ms, 0, 300);
  const playback = streamed((ms) => toggle(video(page(ms), ms), ms > 800), -1500);
  if (acts) expect(playback.settle().at).toBeLessThan(700);
  const areas = playback.playUntil(700).motion.areas(700);
  expect(areas.map((area) => [...area])).toEqual([[0, 23, 135, 105]]);
  expect(playback.settle(700)).toMatchObject({ settled: true, changed: true });
});
