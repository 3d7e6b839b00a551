import { expect, onTestFinished, test, vi } from "vitest";
import { newPhone } from "../../testing/test-phone.ts";
import { tap, texts } from "../../testing/widgets.ts";
import { installMs } from "./model.ts";

test("Timer is installed from its listing", async () => {
  const { phone, sh, out } = newPhone();
  await sh("am start 'market://details?id=com.example.timer'");
  expect(phone.store.state(phone.activities)).toEqual({ page: "details", shownPackage: "com.example.timer" });
  expect(await out("pm list packages timer")).toBe("");

  vi.useFakeTimers({ toFake: ["setTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  tap(phone, "Install");
  expect(texts(phone)).toContain("Installing…");
  vi.advanceTimersByTime(installMs);
  vi.useRealTimers();

  expect(await out("pm list packages timer")).toBe("package:com.example.timer\n");
  expect(await out("pm query-activities --components -c android.intent.category.LAUNCHER")).toContain(
    "timer/",
  );
  tap(phone, "Open");
  expect(phone.activities.foreground.task.app.label).toBe("Timer");
  phone.activities.goHome();
  expect(texts(phone)).toContain("Timer");
});

test.for([
  ["details?id=no.such.app", "Item not found", { page: "notFound", shownPackage: "no.such.app" }],
  ["search?q=TIME&c=apps", "Timer", { page: "search", shownPackage: null }],
  ["search?q=chess", "No results", { page: "search", shownPackage: null }],
] as const)("market://%s shows %s", async ([link, text, state]) => {
  const { phone, sh } = newPhone();
  await sh(`am start 'market://${link}'`);
  expect(texts(phone)).toContain(text);
  expect(phone.store.state(phone.activities)).toEqual(state);
});

test("noStore removes the store, even while it runs", async () => {
  const { phone, sh, out } = newPhone();
  phone.open("com.android.vending");
  phone.profile.update({ noStore: true });
  expect(phone.store.state(phone.activities).page).toBeNull();
  expect(await out("pm list packages vending")).toBe("");
  expect((await sh("am start 'market://details?id=a.b'")).stderr).toContain("unable to resolve");
});
