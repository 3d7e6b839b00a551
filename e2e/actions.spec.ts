import { isLandscape } from "../src/core/geometry.ts";
import { answer } from "./support/approvals.ts";
import { expect, test } from "./support/lab.ts";

for (const [route, profile] of Object.entries({
  video: {},
  fallback: { scrcpy: "crashesAtStart" } as const,
})) {
  test(`gestures and links arrive, and a colour is seen, on the ${route} route`, async ({ page, lab }) => {
    const { session, tap, touch, pointOf, control, lab: state } = await lab(profile);
    await tap("Counter");
    await Promise.all([
      touch("double_tap", "Double tap me"),
      answer(page, "Approve", "A double tap can like"),
    ]);
    await touch("long_press", "Hold me");
    expect(await state()).toMatchObject({ doubleTaps: 1, longPresses: 1, counter: 0 });

    await session.act({ action: "key", key: "back" });
    await tap("Long list");
    expect(
      await session.act({ action: "scroll", direction: "right", ...(await pointOf("Card 2")) }),
    ).toMatchObject({ changed: true });
    expect((await state()).firstVisibleCard).toBeGreaterThan(1);
    await session.act({ action: "scroll", direction: "down" });
    // Less than a screenful, or rows would be skipped unseen.
    const scrolledTo = (await state()).firstVisibleRow;
    expect(scrolledTo).toBeGreaterThan(2);
    expect(scrolledTo).toBeLessThan(12);
    await session.act({ action: "scroll", direction: "up" });
    expect((await state()).firstVisibleRow).toBeLessThan(scrolledTo);

    const url = "sms:123?body=a&b=';reboot $(id) `id`";
    expect(await session.act({ action: "open_url", url })).toMatchObject({
      status: "confirmed",
      params: { package: "com.android.messaging" },
    });
    expect((await control.commandLog()).findLast(([program]) => program === "am")).toContain(url);
    expect(await session.refused({ action: "open_url", url: "nothing://here" })).toMatchObject({
      code: "deeplink_unresolvable",
    });
    expect(await session.refused({ action: "open_url", url: "FILE:///sdcard" })).toMatchObject({
      messageKey: "link.forbidden",
    });

    // This control changes nothing but its hue.
    await control.open("chat:colour");
    await session.observe();
    expect(await tap("Colour")).toMatchObject({ status: "confirmed", changed: true });
  });
}

test("gestures arrive in landscape on a foldable with a size override", async ({ page, lab }) => {
  const {
    session,
    tap,
    touch,
    control,
    lab: state,
  } = await lab({ foldable: true, sizeOverride: { width: 450, height: 1000 } });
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

test("a sequence fills a form from one observation", async ({ lab }) => {
  const { session, tap, pointOf, lab: state } = await lab();
  await tap("Form");
  const actions = [
    { action: "tap", ...(await pointOf("Code")) },
    { action: "type", text: "42" },
    { action: "type", text: "Tapline", submit: true, ...(await pointOf("Name")) },
  ] as const;
  expect(await session.act({ action: "sequence", actions: [...actions] })).toMatchObject({ ran: 3 });
  expect(await state()).toMatchObject({ submits: 1, fields: { code: "42", name: "Tapline" } });
});

test("a listed link opens its page, and one of a missing app is refused", async ({ script, connectDemo }) => {
  const { deviceId, control } = await connectDemo();
  const session = await script.openSession(deviceId);
  expect((await session.act({ action: "list_apps" })).message).toContain("Notes");
  const { message } = await session.act({ action: "list_links" });
  expect(message).toContain("settings.wifi()");
  expect(message).not.toContain("maps.search");
  expect(await session.act({ action: "open_link", id: "settings.wifi" })).toMatchObject({
    status: "confirmed",
  });
  expect(await control.locate("Wi-Fi")).not.toBeNull();
  const missing = { action: "open_link", id: "maps.search", params: { query: "tea" } };
  expect(await session.refused(missing)).toMatchObject({ code: "deeplink_unresolvable" });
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

test("a rotation between observing and acting sends nothing", async ({ script, connectDemo }) => {
  const phone = await connectDemo();
  const session = await script.openSession(phone.deviceId);
  for (const rotation of [1, 3] as const) {
    await phone.control.rotate(rotation);
    expect(await session.refused({ action: "tap", x: 500, y: 500 })).toMatchObject({
      code: "screen_changed",
      messageKey: "guard.rotated",
    });
    expect((await session.observe()).screen).toEqual({ width: 1200, height: 540 });
  }
  expect(await phone.touchCount()).toBe(0);
  await session.act({ action: "tap", ...(await phone.pointOf("Settings")) });
  expect(session.observation.package).toBe("com.android.settings");
});

test("apps are found with an empty window focus and with two launcher activities", async ({
  script,
  connectDemo,
}) => {
  const { deviceId } = await connectDemo({ nullFocus: true, twoLaunchers: true });
  expect(await script.call("apps", { deviceId })).toContainEqual({
    package: "com.example.notes",
    label: "Notes",
  });
  const session = await script.openSession(deviceId);
  expect(await session.act({ action: "open_app", app: "Notes" })).toMatchObject({
    status: "confirmed",
    params: { package: "com.example.notes" },
  });
});

test("a step waits for a late page, a splash screen, a spinner and a fling", async ({ lab }) => {
  const { session, tap, control, lab: state } = await lab();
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

test("one digit is a change, a blinking cursor is none, and a video blocks nothing", async ({ lab }) => {
  const { session, tap, lab: state } = await lab();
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
  expect(await tap("Captions")).toMatchObject({ changed: true, settled: true });
  expect((await state()).captions).toBe(true);
  expect(await session.act({ action: "key", key: "back", settle: 0 })).toMatchObject({ settled: false });
});
