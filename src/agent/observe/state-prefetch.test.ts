import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Crash } from "../../phone/phone.ts";
import { PictureCache } from "../../vision/picture-cache.ts";
import { after, createTestSession, clock, page } from "../testing/test-session.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const queryMs = 80;

/** Taps, and shows each page at its time after the tap. As in a real stream, the last is repeated 100 ms later. */
async function tapping(pages: [atMs: number, seed: number][], { repeats = true, lagMs = 0 } = {}) {
  const parts = createTestSession();
  const { session, hooks, show, state } = parts;
  const { observationId } = (await after(session.observe())).facts;
  const askedAfterMs: number[] = [];
  const phone = parts.connected();
  let tappedAt: number | undefined;
  // Like a real query, it tells how things stood when it was asked.
  phone.readState = async (signal) => {
    if (tappedAt !== undefined) askedAfterMs.push(clock.now() - tappedAt);
    const asAsked = { ...state };
    await clock.sleep(queryMs, signal);
    return asAsked;
  };
  const encodedAfterMs: number[] = [];
  const encode = vi.fn(() => {
    encodedAfterMs.push(clock.now() - tappedAt!);
    return Promise.resolve({ width: 1, height: 1, blob: new Blob(), dataUrl: `at ${encodedAfterMs.at(-1)}` });
  });
  const pictures = new PictureCache();
  phone.screen.encodeLatest = (quality) => pictures.get(phone.screen.latest, quality, encode);
  hooks.onInput = () => {
    tappedAt = clock.now();
    const [lastAtMs, lastSeed] = pages.at(-1)!;
    for (const [atMs, seed] of repeats ? [...pages, [lastAtMs + 100, lastSeed] as const] : pages) {
      setTimeout(() => {
        state.activity = `Page${seed}`;
        show(page(seed), lagMs);
      }, atMs + lagMs);
    }
  };
  const act = async () => {
    const acting = session.act({ observationId, action: { action: "tap", x: 130, y: 160 } });
    return after(acting.then((result) => ({ ...result, tookMs: clock.now() - tappedAt! })));
  };
  return { ...parts, phone, act, encode, askedAfterMs, encodedAfterMs };
}

test("the phone's state is asked for inside the quiet window, and costs no time", async () => {
  const { act, askedAfterMs } = await tapping([[300, 1]]);
  expect(await act()).toMatchObject({ tookMs: 300 + 150, snapshot: { facts: { activity: "Page1" } } });
  expect(askedAfterMs).toEqual([350]);
});

test("the picture is encoded inside the quiet window, and its repeat is not encoded again", async () => {
  const { act, encodedAfterMs } = await tapping([[300, 1]]);
  expect((await act()).snapshot.image.dataUrl).toBe("at 360");
  expect(encodedAfterMs).toEqual([360]);
});

test("a repeat that differs, though too little to be a change, is the picture", async () => {
  const { act, hooks, show } = await tapping([[300, 1]], { repeats: false });
  const showPages = hooks.onInput;
  hooks.onInput = (...input) => {
    showPages(...input);
    setTimeout(() => show(page(1).box([300, 500, 305, 505], 230)), 400);
  };
  expect(await act()).toMatchObject({ tookMs: 450, snapshot: { image: { dataUrl: "at 400" } } });
});

test("an early picture that fails is made again", async () => {
  const { act, encode } = await tapping([[300, 1]]);
  encode.mockRejectedValueOnce(new Error("No canvas"));
  expect((await act()).snapshot.image.dataUrl).toBe("at 400");
});

test("frames that arrive late do not make a transition look like a pause", async () => {
  const transition = Array.from({ length: 10 }, (_, at) => [3 + at * 33, 1 + (at % 2)] as [number, number]);
  const { act, askedAfterMs } = await tapping(transition, { lagMs: 30 });
  await act();
  expect(askedAfterMs).toEqual([300 + 30 + 50]);
});

test("an answer or a picture from before the last change is not used", async () => {
  const { act, askedAfterMs } = await tapping([
    [300, 1],
    [440, 2],
  ]);
  expect((await act()).snapshot).toMatchObject({
    facts: { activity: "Page2" },
    image: { dataUrl: "at 500" },
  });
  expect(askedAfterMs).toEqual([350, 490]);
});

test("an old result is not used after the screen went off and sent no frame", async () => {
  const { act, state } = await tapping([[300, 1]], { repeats: false });
  setTimeout(() => (state.awake = false), 800);
  expect((await act()).snapshot.facts.locked).toBe(true);
});

test("a crash that a dropped round found still decides the verdict", async () => {
  const { act, phone } = await tapping([
    [300, 1],
    [440, 2],
  ]);
  const unread: Crash[] = [{ package: "com.example.app", excerpt: "FATAL EXCEPTION" }];
  phone.readNewCrash = () => Promise.resolve(unread.pop() ?? null);
  expect((await act()).verdict).toMatchObject({ status: "failed", crashLog: "FATAL EXCEPTION" });
});

test("a screen that keeps pausing is asked a few times, and once more at the end", async () => {
  const { act, askedAfterMs } = await tapping(
    Array.from({ length: 12 }, (_, at) => [100 + at * 120, 1 + (at % 2)]),
  );
  expect((await act()).snapshot.facts.activity).toBe("Page2");
  expect(askedAfterMs).toEqual([150, 270, 390, 510, 1420 + 150]);
});

test("an app that answers a read of its tree shortens the quiet window, once a frame has shown no change", async () => {
  const { act, hooks, phone, state, show } = await tapping([[300, 1]], { repeats: false });
  Object.assign(hooks, {
    nodes: '<node text="Page" bounds="[0,0][900,900]" />',
    isTreeQuick: true,
    treeDelayMs: 50,
  });
  phone.readState = () => Promise.resolve({ ...state });
  const showPages = hooks.onInput;
  hooks.onInput = () => {
    showPages();
    setTimeout(() => show(page(1)), 333);
  };
  expect((await act()).tookMs).toBe(300 + 100);
});
