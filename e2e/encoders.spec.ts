import { expect, test } from "./support/lab.ts";

test("a real frame of a rounded size matches a screenshot, so a slow encoder keeps its video", async ({
  lab,
  script,
}) => {
  const profile = { width: 1080, height: 2280, maxFps: 10, encoderRoundsUp: true, encoderRestartMs: 60_000 };
  // With the tree reader, a look at an unchanged screen would never ask for a frame.
  const { session, tap, control } = await lab({ ...profile, treeReader: "fatal" });
  const screenshots = async () =>
    (await control.commandLog()).filter(([name]) => name === "screencap").length;
  const lookUntilProbed = async () => {
    const before = await screenshots();
    while ((await screenshots()) === before) await session.act({ action: "wait", duration: 500 });
  };
  await lookUntilProbed();
  await session.act({ action: "open_app", app: "com.android.settings" });
  await script.expectDevice({ capture: "video" });
  await lookUntilProbed();
  expect(await script.call("devices", {})).toMatchObject([{ capture: "video" }]);
  expect(await tap("Network & internet")).toMatchObject({ status: "confirmed" });
});
