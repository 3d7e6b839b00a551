import { isLandscape } from "../src/core/geometry.ts";
import { checkGesturesAndLinks } from "../src/engine/testing/gestures.ts";
import { answer } from "./support/approvals.ts";
import { detailedVideo } from "./support/fixtures.ts";
import { expect, test } from "./support/lab.ts";

test("gestures and links arrive, and a colour is seen, on the video route", async ({ page, lab }) => {
  await checkGesturesAndLinks(await lab(), expect, () => answer(page, "Approve", "A double tap can like"));
});

test("gestures arrive in landscape on a foldable with a size override", async ({ page, lab }) => {
  const {
    session,
    tap,
    touch,
    control,
    lab: state,
  } = await lab({ foldable: true, sizeOverride: { width: 288, height: 640 } });
  await tap("Counter");
  await control.rotate(1);
  // The video turns a little after the phone.
  await expect.poll(async () => isLandscape((await session.observe()).image)).toBe(true);
  await Promise.all([touch("double_tap", "Double tap me"), answer(page, "Approve", "A double tap can like")]);
  await touch("long_press", "Hold me");
  expect(await state()).toMatchObject({ doubleTaps: 1, longPresses: 1, counter: 0 });
  await session.act({ action: "open_app", app: "Settings" });
  await session.act({ action: "scroll", direction: "down" });
  expect(await control.locate("Network & internet")).toBeNull();
});

test("Stop during a long press neither taps nor holds", async ({ script, lab }) => {
  const { session, pointOf, touchCount, control, lab: state } = await lab();
  const pressing = session.refused({ action: "long_press", duration: 10_000, ...(await pointOf("Counter")) });
  await expect.poll(touchCount, { intervals: [10] }).toBe(1);
  await script.call("cancel", { sessionId: session.sessionId });
  expect(await pressing).toMatchObject({ code: "cancelled", executionState: "outcome_unknown" });
  await expect.poll(async () => (await control.inputLog()).at(-1)?.type).toBe("up");
  expect((await state()).page).toBe("Lab");
});

test("a rotation or a changed target between observing and acting sends nothing", async ({
  script,
  connectDemo,
}) => {
  const phone = await connectDemo();
  const session = await script.openSession(phone.deviceId);
  for (const rotation of [1, 3] as const) {
    await phone.control.rotate(rotation);
    expect(await session.refused({ action: "tap", x: 500, y: 500 })).toMatchObject({
      code: "screen_changed",
      messageKey: "guard.rotated",
    });
    expect((await session.observe()).screen).toEqual({ width: 800, height: 360 });
  }
  expect(await phone.touchCount()).toBe(0);
  await session.act({ action: "tap", ...(await phone.pointOf("Settings")) });
  expect(session.observation.package).toBe("com.android.settings");

  const target = await phone.pointOf("Network & internet");
  await phone.control.open("com.example.notes");
  expect(await session.refused({ action: "tap", ...target })).toMatchObject({ code: "screen_changed" });
  expect(await phone.touchCount()).toBe(1);
});

test("a step waits for a late page, a splash screen, a spinner and a fling", async ({ lab }) => {
  const { session, tap, control, lab: state } = await lab(detailedVideo);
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

test("one digit is a change, a blinking cursor is none, and a video blocks nothing", async ({
  page,
  lab,
}) => {
  const { session, tap, lab: state } = await lab(detailedVideo);
  await tap("Counter");
  expect(await tap("Add")).toMatchObject({ status: "confirmed", changed: true });
  await session.act({ action: "key", key: "back" });

  await tap("Form");
  await tap("Name");
  for (const duration of [300, 500]) {
    expect(await session.act({ action: "wait", duration })).toMatchObject({ changed: false, settled: true });
  }
  await session.act({ action: "key", key: "back" });
  await session.act({ action: "key", key: "back" });

  expect(await tap("Video")).toMatchObject({ changed: true, settled: false });
  // A screen that never idles gives no tree, so the target is unknown.
  const [captions] = await Promise.all([tap("Captions"), answer(page, "Approve", "Target not checked")]);
  expect(captions).toMatchObject({ changed: true, settled: true });
  expect((await state()).captions).toBe(true);
  expect(await session.act({ action: "key", key: "back", settle: 0 })).toMatchObject({ settled: false });
});
