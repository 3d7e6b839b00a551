import { describe, expect, test } from "vitest";
import { Settler } from "./settler.ts";
import { drawDigits } from "./testing/digits.ts";
import { Drawing, landscape, portrait } from "./testing/drawing.ts";
import { frameOf, screenshots, streamed, type Playback, type Scene } from "./testing/playback.ts";
import { cursor, list, progress, ripple, spinner, splash, toggle, video } from "./testing/scenes.ts";

/** The length of a ripple, and the wait for its page. */
const unchangedMs = 300 + 750;

function expectSettled(result: ReturnType<Playback["settle"]>, changed: boolean, from: number, to: number) {
  expect(result).toMatchObject({ settled: true, changed });
  expect(result.at).toBeGreaterThanOrEqual(from);
  expect(result.at).toBeLessThanOrEqual(to);
}

describe.each([
  { source: "a stream", play: streamed, lagMs: 250, earlier: -1000 },
  { source: "screenshots", play: screenshots, lagMs: 1200, earlier: -2500 },
])("from $source", ({ play, lagMs, earlier }) => {
  test.each([0, 200, 400, 600])("waits for a page that comes %i ms after the ripple", (gap) => {
    const start = 400 + gap;
    const scene: Scene = (ms) => ripple(list(0), ms).blend(list(1), progress(ms, start, start + 200));
    expectSettled(play(scene).settle(), true, start + 200, start + 200 + lagMs);
  });

  test("also after a ripple that is too faint to see", () => {
    const start = 300 + 600;
    expectSettled(play((ms) => list(ms < start ? 0 : 1)).settle(), true, start, start + 150 + lagMs);
  });

  test("does not take the ripple of a tall card for the page", () => {
    const held = (ms: number) => ripple(list(0), Math.min(ms, 200), [16, 100, 395, 600]);
    expectSettled(play((ms) => (ms < 800 ? held(ms) : list(1))).settle(), true, 800, 950 + lagMs);
  });

  test("a ripple alone is no change", () => {
    expectSettled(play((ms) => ripple(list(0), ms)).settle(), false, 1000, 1000 + lagMs);
  });

  test.each([portrait, landscape])("follows a fling to its end at $width x $height", (size) => {
    const scene: Scene = (ms) => list(0, { size, scrolled: 1500 * (1 - (1 - progress(ms, 0, 1600)) ** 3) });
    // After 1,480 ms there is less than 1 dp to go.
    expectSettled(play(scene).settle(), true, 1480, 1600 + lagMs);
  });

  test.each([portrait, landscape])("waits out a splash screen at $width x $height", (size) => {
    const scene: Scene = (ms) => (ms < 80 ? list(0, { size }) : ms < 2400 ? splash(size) : list(1, { size }));
    expectSettled(play(scene).settle(), true, 2400, 2550 + lagMs);
  });

  test("waits for a spinner that the tap started", () => {
    const scene: Scene = (ms) => (ms < 80 ? list(0) : ms < 2400 ? spinner(list(0), ms) : list(1));
    expectSettled(play(scene).settle(), true, 2400, 2550 + lagMs);
  });

  test("gives up on a spinner that never ends, and ignores it at the next step", () => {
    const playback = play((ms) => (ms < 80 ? list(0) : spinner(list(0), ms)));
    expect(playback.settle()).toEqual({ settled: false, changed: true, at: 5000 });
    expectSettled(playback.settle(5000), false, 5000 + unchangedMs, 5000 + unchangedMs + lagMs);
  });

  test("a blinking cursor is neither motion nor a change", () => {
    for (const phase of [0, 250, 500, 750]) {
      expectSettled(
        play((ms) => cursor(list(0), ms + phase)).settle(),
        false,
        unchangedMs,
        unchangedMs + lagMs,
      );
    }
  });

  test("a cursor that a letter hides too much of to be known by its shape is known by its blinking", () => {
    const scene: Scene = (ms) => cursor(list(0), ms + 200).box([339, 166, 343, 175], 150);
    const { settled, at } = play(scene).settle();
    expect(settled).toBe(true);
    expect(at).toBeLessThan(300 + 750 + 2 * lagMs);
  });

  test("nor is a cursor that moved, whenever it blinks", () => {
    for (const phase of [0, 250, 500, 750]) {
      const scene: Scene = (ms) => (ms < 80 ? cursor(list(0), ms + phase) : cursor(list(0), ms, 360, 420));
      expectSettled(play(scene).settle(), false, unchangedMs, unchangedMs + lagMs);
    }
  });

  test.each([1000, 3000])("follows a fade of %i ms to its end", (length) => {
    const scene: Scene = (ms) => list(0).box([0, 0, 411, 914], 0, 0.6 * progress(ms, 0, length));
    expectSettled(play(scene).settle(), true, length, length + lagMs);
  });

  describe.each([
    { name: "a video", draw: video },
    { name: "a spinner", draw: spinner },
  ])("with $name already there", ({ draw }) => {
    const settle = (scene: Scene) => play(scene, earlier).settle();

    test("nothing is blocked and nothing has changed", () => {
      const scene: Scene = (ms) => draw(list(0), ms);
      expectSettled(settle(scene), false, unchangedMs, unchangedMs + lagMs);
    });

    test("a toggle elsewhere counts", () => {
      const scene: Scene = (ms) => toggle(draw(list(0), ms), ms > 80);
      expectSettled(settle(scene), true, 80, unchangedMs + lagMs);
    });

    test("stopping it counts", () => {
      const scene: Scene = (ms) => draw(list(0), Math.min(ms, 120));
      expectSettled(settle(scene), true, 120, unchangedMs + lagMs);
    });
  });

  test("a spinner that gives way to content in its own place counts", () => {
    const scene: Scene = (ms) => (ms < 200 ? spinner(list(0), ms) : drawDigits(list(0), "42", 342, 445));
    expectSettled(play(scene, earlier).settle(), true, 200, unchangedMs + lagMs);
  });

  test("motion that ended just before the action is no effect of it", () => {
    const scene: Scene = (ms) => video(list(0), Math.min(ms, -120));
    expect(play(scene, earlier).settle()).toMatchObject({ settled: true, changed: false });
  });

  test("a timer between two ticks has not stopped", () => {
    const scene: Scene = (ms) => drawDigits(list(0), String(Math.floor(ms / 1000) + 20), 350, 440);
    for (const at of [100, 500]) expect(play(scene, -3100).settle(at)).toMatchObject({ changed: false });
  });
});

test("a new page settles 150 ms after its last frame", () => {
  expect(streamed((ms) => list(ms < 80 ? 0 : 1)).settle()).toEqual({ settled: true, changed: true, at: 230 });
});

test("a sparse page is not waited out like a splash screen", () => {
  const scene: Scene = (ms) => (ms < 80 ? list(0) : new Drawing().box([16, 50, 120, 66], 30));
  expectSettled(streamed(scene).settle(), true, 80, 330);
});

test("a screen that turns black has changed, but is not loaded", () => {
  const playback = streamed((ms) => (ms < 80 ? list(0) : new Drawing(portrait, 0)));
  expect(playback.settle(0, { limitMs: 2000 })).toMatchObject({ settled: false, changed: true });
  expectSettled(playback.settle(2000), false, 2000 + unchangedMs, 2250 + unchangedMs);
});

test("a rotation is a change", () => {
  expectSettled(streamed((ms) => list(0, { size: ms < 80 ? portrait : landscape })).settle(), true, 80, 330);
});

test("stillness during a long press proves nothing", () => {
  const scene: Scene = (ms) => list(ms < 1600 ? 0 : 1);
  expectSettled(streamed(scene).settle(0, { inputMs: 1200 }), true, 1600, 1850);
});

test("a screen that has long been still needs no wait when nothing was done to it", () => {
  expect(streamed(() => list(0)).settle(2000, { expectsChange: false }).at).toBe(2000);
});

describe("frame by frame", () => {
  const start = () =>
    new Settler({ baseline: frameOf(list(0), -500), startedAt: 0, ambient: [], expectsChange: true });

  test("a frame from before the action that arrives after it is no effect of the action", () => {
    const settler = start();
    settler.add(frameOf(list(1), -20));
    settler.add(frameOf(list(1), 80));
    expect(settler.changed).toBe(false);
    expect(settler.settlesAt).toBe(unchangedMs);
  });

  test("silence after a change is trusted less than a repeat of the picture", () => {
    const settler = start();
    settler.add(frameOf(list(1), 100));
    expect(settler.settlesAt).toBe(1000);
    settler.add(frameOf(list(1), 133));
    expect(settler.settlesAt).toBe(1000);
    settler.add(frameOf(list(1), 200));
    expect(settler.settlesAt).toBe(250);
  });
});
