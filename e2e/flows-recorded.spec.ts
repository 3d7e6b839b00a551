import { howFound } from "../src/engine/testing/play.ts";
import { detailedVideo, expect, test } from "./support/fixtures.ts";
import { answer, saveAsFlow } from "./support/flows.ts";

test("on a screen with no tree it finds its targets by their pictures", async ({
  page,
  script,
  connectDemo,
}) => {
  const phone = await connectDemo(detailedVideo);
  const session = await script.openSession(phone.deviceId);
  const tap = async (label: string) => session.act({ action: "tap", ...(await phone.pointOf(label)) });
  await session.act({ action: "open_app", app: "Sketch" });
  await Promise.all([tap("Say something"), answer(page, "Approve", "cannot tell")]);
  await session.act({ action: "type", text: "One" });
  await Promise.all([tap("Send"), answer(page, "Approve", "may send it")]);
  await session.close();
  const { name: flow } = await saveAsFlow(page, script);
  await expect(page.getByText("This text was not in the task.")).toBeVisible();

  await connectDemo({ ...detailedVideo, height: 1080 });
  const running = script.call("run_flow", { deviceIds: [phone.deviceId], flow, params: { TEXT: "Two" } });
  await answer(page, "Approve", "remembers it for this step");
  await answer(page, "Approve", "may send it");
  const { outcome, steps } = await running;
  expect([outcome, howFound(steps).at(-1)?.[1]]).toEqual(["completed", "picture"]);
  expect((await phone.control.state()).sketch.sent).toEqual(["One", "Two"]);
});
