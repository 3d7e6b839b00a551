import { expect, test } from "vitest";
import { checkGesturesAndLinks } from "../testing/gestures.ts";
import { createDemoEngine } from "../testing/demo-engine.ts";

test("gestures and links arrive, and a colour is seen, on the fallback route", async () => {
  const { lab, answer } = createDemoEngine();
  await checkGesturesAndLinks(await lab({ scrcpy: "crashesAtStart" }), expect, () =>
    answer("Approve", { unknown: "double_tap" }),
  );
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
