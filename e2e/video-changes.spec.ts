import { detailedVideo } from "./support/fixtures.ts";
import { expect, test } from "./support/lab.ts";

test("through H.264, one digit or a hue is a change, and a blinking cursor is none", async ({ lab }) => {
  const { session, tap, control } = await lab({ ...detailedVideo, transitionMs: 0 });
  await tap("Counter");
  expect(await tap("Add")).toMatchObject({ status: "confirmed", changed: true });
  await session.act({ action: "key", key: "back" });

  await tap("Form");
  await tap("Name");
  for (const duration of [300, 500]) {
    expect(await session.act({ action: "wait", duration })).toMatchObject({ changed: false, settled: true });
  }

  await control.open("chat:colour");
  await session.observe();
  expect(await tap("Colour")).toMatchObject({ status: "confirmed", changed: true });
});
