import type { openLab } from "./lab.ts";

/** The matchers that Vitest and Playwright share. */
type Expect = (
  actual: unknown,
) => Record<"toMatchObject", (expected: Record<string, unknown>) => void> &
  Record<"toBeGreaterThan" | "toBeLessThan", (limit: number) => void> &
  Record<"toContain", (item: string) => void>;

/** The same checks run over scrcpy in Chrome, and over shell input in Vitest. */
export async function checkGesturesAndLinks(
  { session, tap, touch, pointOf, control, lab: state }: Awaited<ReturnType<typeof openLab>>,
  expect: Expect,
  approveDoubleTap: () => Promise<unknown>,
) {
  await tap("Counter");
  await Promise.all([touch("double_tap", "Double tap me"), approveDoubleTap()]);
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
}
