import { button, expect, sessionStatus, steps as stepList, test } from "./support/fixtures.ts";
import { finish, importFlow } from "./support/flows.ts";
import { startTask } from "./support/main-job.ts";
import { quickPhone } from "./support/quick-phone.ts";

test("the task form starts one task across the ticked phones, and each step names its own", async ({
  page,
  model,
  connectDemo,
}) => {
  await connectDemo(quickPhone);
  const second = await connectDemo(quickPhone, undefined, 2);
  const opening = { phone: "Demo Phone (2)", action: "open_app", app: "com.example.notes" };
  model.answerWith(({ text }) => (text.includes("No steps so far") ? opening : finish));
  for (const box of await page.getByRole("group", { name: "Phones" }).getByRole("checkbox").all())
    await box.check();
  await page.getByLabel("One task across these phones").check();
  await startTask(page, model, "Open Notes on the second phone");
  await expect(sessionStatus(page)).toHaveText("Completed");
  await expect(stepList(page).first()).toContainText("Demo Phone (2)");
  expect(model.requests[0]?.jpegs).toHaveLength(2);
  expect((await second.control.state()).foreground.package).toBe("com.example.notes");
});

test("the results of a side-by-side run outlast its sessions", async ({ page, connectDemo }) => {
  for (const number of [1, 2]) await connectDemo(quickPhone, undefined, number);
  await importFlow(page, "settings.yaml", "appId: com.android.settings\n---\n- launchApp\n");
  const boxes = page.getByRole("group", { name: "Phones", exact: true }).getByRole("checkbox");
  await expect(boxes).toHaveCount(2);
  for (const box of await boxes.all()) await box.check();
  await page.getByRole("region", { name: "Run" }).getByRole("button", { name: /run/i }).click();
  await expect(page.getByText("2 of 2 completed")).toBeVisible();

  await page.getByRole("navigation").getByRole("link", { name: "History" }).click();
  await page.getByLabel("Select all on this page").check();
  await button(page, "Delete selected").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.getByText("No sessions yet")).toBeVisible();
  await page.goBack();
  await expect(page.locator("tbody tr")).toHaveText(
    Array<RegExp>(2).fill(/Completed.*The session was deleted/),
  );
  await expect(page.getByText("2 of 2 completed")).toBeVisible();
});
