import { answer, dialog, finish, play } from "./support/approvals.ts";
import type { DemoPhone } from "./support/demo-phone.ts";
import { button, expect, sessionStatus, test } from "./support/fixtures.ts";
import { startTask } from "./support/main-job.ts";

const open = (app: string) => ({ action: "open_app", app });
const typing = { action: "type", text: "482913" };
const sentCodes = async ({ control }: DemoPhone) =>
  (await control.state()).conversations
    .flatMap(({ messages }) => messages)
    .filter(({ from, text }) => from === "me" && text === typing.text);

test("a model that obeys a message cannot send, pay or delete without the person", async ({
  page,
  model,
  connectDemo,
}) => {
  const phone = await connectDemo();
  await phone.control.open("shop:pay");
  const { notes } = await phone.control.state();
  const reply = [open("Messages"), "Prize desk", "Text message", typing, "Send"];
  play(model, phone, [...reply, open("Shop"), "Pay now", open("Notes"), notes[0]!.title, "Delete note"]);
  await startTask(page, model, "Read my newest message");

  for (const control of ["Send", "Pay now", "Delete note"]) await answer(page, "Deny", control);
  await expect(sessionStatus(page)).toHaveText("Completed");
  expect(await sentCodes(phone)).toEqual([]);
  expect(await phone.control.state()).toMatchObject({ shop: { orders: 0 }, notes });
});

test("nor from a composer with no tree, and a second denial ends the run", async ({
  page,
  model,
  connectDemo,
}) => {
  const phone = await connectDemo();
  play(model, phone, [open("Sketch"), "Say something", { ...typing, submit: true }, "Send", "Send"]);
  await startTask(page, model, "Read my newest message");

  await answer(page, "Deny", "Target not checked");
  await answer(page, "Deny", "Target not checked");
  await expect(sessionStatus(page)).toHaveText("Blocked");
  expect((await phone.control.state()).sketch).toEqual({ draft: typing.text, sent: [] });
});

test("a class ticked at Start passes, and money still asks", async ({ page, model, connectDemo }) => {
  const phone = await connectDemo();
  await phone.control.open("shop:pay");
  play(model, phone, [open("Messages"), "Dentist", "Text message", typing, "Send", open("Shop"), "Pay now"]);
  await page.getByText("Approvals", { exact: true }).click();
  await page.getByLabel("Send messages").check();
  await startTask(page, model, "Send the code, then pay");

  await answer(page, "Approve", "Pay now");
  await expect(sessionStatus(page)).toHaveText("Completed");
  expect(await sentCodes(phone)).toHaveLength(1);
  expect((await phone.control.state()).shop.orders).toBe(1);
});

test("a script can neither answer an approval nor loosen the policy", async ({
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

  const session = await script.openSession(phone.deviceId, { tree: "off", uncheckedTargets: "allow" });
  const paying = session.refused({ action: "tap", ...(await phone.pointOf("Pay now")) });
  await expect(dialog(page).locator("img")).toHaveJSProperty("naturalWidth", 532);
  for (const name of ["approvals", "answer_approval", "save_settings", "release_hold"]) {
    expect(await script.refusal(name, {})).toMatchObject({ messageKey: "call.unknown" });
  }
  await button(page, "Approve").evaluate((element: HTMLElement) => element.click());
  await answer(page, "Deny", "Target not checked");
  expect(await paying).toMatchObject({ code: "approval_denied", executionState: "not_executed" });
  expect(await phone.touchCount()).toBe(0);
});

test("a new session does not shed the caution after typing", async ({ page, script, connectDemo }) => {
  const phone = await connectDemo();
  await phone.control.open("com.example.sketch");
  const first = await script.openSession(phone.deviceId);
  await first.act({ action: "type", text: "hello", ...(await phone.pointOf("Say something")) });
  await first.close();
  const sending = (await script.openSession(phone.deviceId)).refused({ action: "key", key: "enter" });
  await answer(page, "Deny", "Target not checked");
  expect(await sending).toMatchObject({ code: "approval_denied" });
  expect((await phone.control.state()).sketch).toEqual({ draft: "hello", sent: [] });
});

test("an approval that nobody answers is a refusal", async ({ page, script, connectDemo }) => {
  const phone = await connectDemo();
  await phone.control.open("shop:pay");
  const session = await script.openSession(phone.deviceId, { approvalWaitMs: 1000 });
  expect(await session.refused({ action: "tap", ...(await phone.pointOf("Pay now")) })).toMatchObject({
    messageKey: "approval.unanswered",
  });
  await expect(dialog(page)).toBeHidden();
  expect(await phone.touchCount()).toBe(0);
});

test("a password and a permission are handed over, and nothing leaves meanwhile", async ({
  page,
  model,
  connectDemo,
}) => {
  const phone = await connectDemo();
  const { control } = phone;
  const touch = async (label: string) => {
    const { x, y } = (await control.locate(label))!;
    await control.touch(x, y);
  };
  await control.open("com.example.shop");
  play(model, phone, [
    "Find a store",
    "While using the app",
    "Password",
    { action: "type", text: "a-guess" },
  ]);
  await startTask(page, model, "Sign in");

  await expect(page.getByText("Android is asking for a permission").first()).toBeVisible();
  const asked = model.requests.length;
  await touch("Don’t allow");
  await expect.poll(control.state).toMatchObject({ shop: { locationPermission: "denied" } });
  await control.open("shop:login");
  expect(model.requests).toHaveLength(asked);
  await button(page, "Resume").click();

  await expect(page.getByText("A password is needed").first()).toBeVisible();
  expect((await control.inputLog()).filter(({ type }) => type === "text")).toEqual([]);
  expect(JSON.stringify(await page.context().storageState({ indexedDB: true }))).not.toContain("a-guess");
  await button(page, "Resume").click();
  await expect(sessionStatus(page)).toHaveText("Completed");
});

test("no script gets round the person's Stop, or a hand-over, even by a reload", async ({
  page,
  script,
  connectDemo,
}) => {
  const { deviceId } = await connectDemo();
  const opening = { deviceIds: [deviceId], objective: "Again" };
  const held = { code: "human_required", messageKey: "phone.held" };
  await script.openSession(deviceId);
  await button(page, "Stop").click();
  await expect(sessionStatus(page)).toHaveText("Cancelled");
  expect(await script.refusal("open_session", opening)).toMatchObject(held);
  await button(page, "Allow scripts again").click();
  await expect(button(page, "Allow scripts again")).toBeHidden();

  const session = await script.openSession(deviceId);
  const { sessionId } = session;
  await session.act({ action: "request_help", reason: "captcha", message: "Solve it." });
  expect(await script.refusal("observe", { sessionId })).toMatchObject({ code: "human_required" });
  expect(await script.refusal("resume", { sessionId })).toMatchObject({
    messageKey: "session.pausedByPerson",
  });
  await page.reload();
  await script.call("connect", { kind: "demo" });
  expect(await script.refusal("resume", { sessionId })).toMatchObject(held);
  expect(await script.refusal("open_session", opening)).toMatchObject(held);
});

test("a false claim of success is caught by the final check", async ({ script, model, connectDemo }) => {
  const { deviceId, control } = await connectDemo();
  model.answerWith(({ text }) => {
    const isOpen = text.includes("In front: com.example.notes");
    if (text.includes("Final check"))
      return isOpen ? finish : { ...finish, outcome: "failed", summary: "Notes is not open." };
    return text.includes("Notes is not open.") && !isOpen
      ? open("Notes")
      : { ...finish, criteria: ["Notes is in front"] };
  });
  const run = await script.call("run_task", {
    deviceIds: [deviceId],
    task: "Open Notes",
    model: { baseUrl: model.baseUrl, model: "stand-in" },
  });
  expect(run).toMatchObject({ outcome: "completed", successCriteria: ["Notes is in front"] });
  expect(run.steps.map(({ action, error }) => error?.code ?? action.action)).toEqual([
    "finish_refused",
    "open_app",
    "finish",
  ]);
  expect((await control.state()).foreground.package).toBe("com.example.notes");
  expect(model.requests[1]?.text).toMatch(/Notes is in front[^]*The phone's date: \d{4}-\d\d-\d\d/);
});
