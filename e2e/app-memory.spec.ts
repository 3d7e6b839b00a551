import { play } from "../src/engine/testing/play.ts";
import { audit } from "./support/accessibility.ts";
import { button, expect, test } from "./support/fixtures.ts";

const settings = "com.android.settings";
const tap = (label: string) => ({ action: "tap", label });

test("the person sees what a task left, writes notes, switches remembering off and clears it all", async ({
  page,
  script,
  model,
  connectDemo,
}) => {
  const phone = await connectDemo({ transitionMs: 0 });
  const [open, back] = [
    { action: "open_app", app: settings },
    { action: "key", key: "back" },
  ];
  const actions = [open, tap("Display"), tap("Night Light"), back, tap("Connected devices")];
  play(model, phone, [{ action: "sequence", actions }]);
  const endpoint = { baseUrl: model.baseUrl, model: "stand-in" };
  await script.call("run_task", { deviceIds: [phone.deviceId], task: "Dim it", model: endpoint });

  await page.getByRole("link", { name: "Links", exact: true }).click();
  const routes = page.getByRole("list", { name: "Remembered routes" }).getByRole("listitem");
  await expect(routes).toHaveCount(2);
  await expect(routes.filter({ hasText: "Display" })).toContainText("Switches there: Night Light");
  await page.getByLabel("Your notes").fill("Leave <b>data</b> on.");
  await page.getByRole("list", { name: "On the phone" }).getByRole("link", { name: "Shop" }).click();
  await expect(page.getByLabel("Your notes")).toHaveValue("");
  await page.goBack();
  await button(page, "Save notes").click();
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  await audit(page, "An app's routes and notes");
  await button(page, "Forget Connected devices").click();
  await expect(routes).toHaveCount(1);

  await page.getByRole("link", { name: "Settings", exact: true }).first().click();
  await page.getByRole("radiogroup", { name: "Remember routes" }).getByText("Off").click();
  await page.getByRole("link", { name: settings }).click();
  await expect(page.getByText("Remembering is switched off")).toBeVisible();
  await expect(page.getByLabel("Your notes")).toHaveValue("Leave <b>data</b> on.");
  await page.goBack();
  await button(page, "Clear…").click();
  await page.getByLabel("Delete my notes too").check();
  await button(page, "Forget").click();
  await expect(page.getByText("There are none yet.")).toBeVisible();
  expect(await script.call("app_memory", {})).toEqual({ routes: [], notes: [] });
});
