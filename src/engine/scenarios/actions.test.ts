import { expect, test } from "vitest";
import { isLandscape } from "../../core/geometry.ts";
import { createDemoEngine, eventually, sleep, tinyScreen } from "../testing/demo-engine.ts";

test.each([
  ["video", "works"],
  ["fallback", "crashesAtStart"],
] as const)("gestures and links arrive, and a colour is seen, on the %s route", async (_, scrcpy) => {
  const { lab, answer } = createDemoEngine();
  const { session, tap, touch, pointOf, control, lab: state } = await lab({ scrcpy });
  await tap("Counter");
  await Promise.all([touch("double_tap", "Double tap me"), answer("Approve", { unknown: "double_tap" })]);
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

test("a sequence fills a form from one observation", async () => {
  const { lab } = createDemoEngine();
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

test("a listed link opens its page, and one of a missing app is refused", async () => {
  const { script, connectDemo } = createDemoEngine();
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

test("apps are found with an empty window focus and with two launcher activities", async () => {
  const { script, connectDemo } = createDemoEngine();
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

test("a failed screenshot is an error, never an old picture", async () => {
  const { script, connectDemo } = createDemoEngine();
  const { deviceId, control } = await connectDemo({ scrcpy: "crashesAtStart" });
  const session = await script.openSession(deviceId);
  await control.configure({ screencapFails: true });
  expect(await script.refusal("observe", { sessionId: session.sessionId })).toMatchObject({
    messageKey: "screencap.failed",
  });
  await control.configure({ screencapFails: false });
  expect((await session.observe()).package).toBe("com.android.launcher3");
});

test("gestures arrive in landscape on a foldable with a size override", async () => {
  const { answer, lab } = createDemoEngine();
  const {
    session,
    tap,
    touch,
    control,
    lab: state,
  } = await lab({ foldable: true, sizeOverride: { width: 225, height: 500 } });
  await tap("Counter");
  await control.rotate(1);
  // The video turns a little after the phone.
  await eventually(async () => expect(isLandscape((await session.observe()).image)).toBe(true));
  await Promise.all([touch("double_tap", "Double tap me"), answer("Approve", { unknown: "double_tap" })]);
  await touch("long_press", "Hold me");
  expect(await state()).toMatchObject({ doubleTaps: 1, longPresses: 1, counter: 0 });
  await session.act({ action: "open_app", app: "Settings" });
  await session.act({ action: "scroll", direction: "down" });
  expect(await control.locate("Network & internet")).toBeNull();
});

test("Stop during a long press neither taps nor holds", async () => {
  const { script, lab } = createDemoEngine();
  const { session, pointOf, touchCount, control, lab: state } = await lab();
  const pressing = session.refused({ action: "long_press", duration: 10_000, ...(await pointOf("Counter")) });
  await eventually(async () => expect(await touchCount()).toBe(1));
  await script.call("cancel", { sessionId: session.sessionId });
  expect(await pressing).toMatchObject({ code: "cancelled", executionState: "outcome_unknown" });
  await eventually(async () => expect((await control.inputLog()).at(-1)?.type).toBe("up"));
  expect((await state()).page).toBe("Lab");
});

test("a rotation or a changed target between observing and acting sends nothing", async () => {
  const { script, connectDemo } = createDemoEngine();
  const phone = await connectDemo();
  const session = await script.openSession(phone.deviceId);
  for (const rotation of [1, 3] as const) {
    await phone.control.rotate(rotation);
    // A half turn leaves the tree as it was, and shows with the next frame of video.
    if (rotation === 3) await sleep(100);
    expect(await session.refused({ action: "tap", x: 500, y: 500 })).toMatchObject({
      code: "screen_changed",
      messageKey: "guard.rotated",
    });
    expect((await session.observe()).screen).toEqual({ width: tinyScreen.height, height: tinyScreen.width });
  }
  expect(await phone.touchCount()).toBe(0);
  await session.act({ action: "tap", ...(await phone.pointOf("Settings")) });
  expect(session.observation.package).toBe("com.android.settings");

  const target = await phone.pointOf("Network & internet");
  await phone.control.open("com.example.notes");
  expect(await session.refused({ action: "tap", ...target })).toMatchObject({ code: "screen_changed" });
  expect(await phone.touchCount()).toBe(1);
});
