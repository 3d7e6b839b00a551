import { answer, dialog } from "./support/approvals.ts";
import { button, expect, test } from "./support/fixtures.ts";

test("a script can neither answer an approval nor loosen the policy, and no answer is a refusal", async ({
  page,
  script,
  connectDemo,
}) => {
  const phone = await connectDemo();
  await phone.control.open("shop:pay");
  const assignment = { deviceIds: [phone.deviceId], objective: "Pay" };
  expect(await script.refusal("open_session", { ...assignment, allow: ["send"] })).toMatchObject({
    messageKey: "approval.notForScripts",
  });

  const pay = { action: "tap", ...(await phone.pointOf("Pay now")) };
  const waiting = await script.openSession(phone.deviceId, { approvalWaitMs: 1000 });
  expect(await waiting.refused(pay)).toMatchObject({ messageKey: "approval.unanswered" });
  await expect(dialog(page)).toBeHidden();
  await waiting.close();

  const session = await script.openSession(phone.deviceId, { tree: "off", uncheckedTargets: "allow" });
  const paying = session.refused(pay);
  await expect(dialog(page).locator("img")).toHaveJSProperty("naturalWidth", 364);
  for (const name of ["approvals", "answer_approval", "save_settings", "release_hold"]) {
    expect(await script.refusal(name, {})).toMatchObject({ messageKey: "call.unknown" });
  }
  await button(page, "Approve").evaluate((element: HTMLElement) => element.click());
  await answer(page, "Deny", "Target not checked");
  expect(await paying).toMatchObject({ code: "approval_denied", executionState: "not_executed" });
  expect(await phone.touchCount()).toBe(0);
});
