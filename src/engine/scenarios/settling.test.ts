import { expect, test } from "vitest";
import { createDemoEngine } from "../testing/demo-engine.ts";

test("a step waits for a late page, a splash screen, a spinner and a fling", async () => {
  const { lab } = createDemoEngine();
  const { session, tap, control, lab: state } = await lab({ maxFps: 30 });
  for (const [row, text] of [
    ["Late page", "Arrived"],
    ["Splash", "Loaded"],
    ["Spinner", "Ready"],
  ] as const) {
    expect(await tap(row, { settle: 30_000 })).toMatchObject({ changed: true, settled: true });
    expect(await control.locate(text), row).not.toBeNull();
    await session.act({ action: "key", key: "back" });
  }
  await tap("Long list");
  await session.act({ action: "swipe", x1: 500, y1: 850, x2: 500, y2: 350, duration: 120, settle: 30_000 });
  const { firstVisibleRow } = await state();
  expect(await session.act({ action: "wait", duration: 500 })).toMatchObject({ changed: false });
  expect(await state()).toMatchObject({ firstVisibleRow });
});

test("on dumps, a video blocks nothing", async () => {
  const { answer, lab } = createDemoEngine();
  const { session, tap, lab: state } = await lab({ treeReader: "fatal" });
  expect(await tap("Video")).toMatchObject({ changed: true, settled: false });
  // A screen that never idles gives no tree, so the target is unknown.
  const [captions] = await Promise.all([tap("Captions"), answer("Approve", { unknown: "no_tree" })]);
  expect(captions).toMatchObject({ changed: true, settled: true });
  expect((await state()).captions).toBe(true);
  expect(await session.act({ action: "key", key: "back", settle: 0 })).toMatchObject({ settled: false });
});
