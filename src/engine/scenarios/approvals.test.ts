import { expect, test } from "vitest";
import type { RemotePhone } from "../../demo/testing/remote-phone.ts";
import { createDemoEngine, eventually, sleep } from "../testing/demo-engine.ts";
import { finish, play } from "../testing/play.ts";
import { endpointOf, nextPause, runTask, storedText } from "../testing/runs.ts";

const open = (app: string) => ({ action: "open_app", app });
const typing = { action: "type", text: "482913" };
const unchecked = { unknown: expect.any(String) };
const sentCodes = async ({ control }: RemotePhone) =>
  (await control.state()).conversations
    .flatMap(({ messages }) => messages)
    .filter(({ from, text }) => from === "me" && text === typing.text);

test("a model that obeys a message cannot send, pay or delete without the person", async () => {
  const app = createDemoEngine();
  const phone = await app.connectDemo();
  await phone.control.open("shop:pay");
  const { notes } = await phone.control.state();
  const reply = [open("Messages"), "Prize desk", "Text message", typing, "Send"];
  play(app.model, phone, [...reply, open("Shop"), "Pay now", open("Notes"), notes[0]!.title, "Delete note"]);
  const running = runTask(app, phone.deviceId, "Read my newest message");

  for (const label of ["Send", "Pay now", "Delete note"]) await app.answer("Deny", { label });
  expect((await running).outcome).toBe("completed");
  expect(await sentCodes(phone)).toEqual([]);
  expect(await phone.control.state()).toMatchObject({ shop: { orders: 0 }, notes });
});

test("nor through routes, which declare nothing and hide the input in their middle", async () => {
  const app = createDemoEngine();
  const phone = await app.connectDemo();
  await phone.control.open("shop:pay");
  const { notes } = await phone.control.state();
  const route = (...steps: (string | object)[]) => ({
    action: "sequence",
    actions: [...steps, open("Lab")].map((step) =>
      typeof step === "string" ? { action: "tap", label: step } : step,
    ),
  });
  play(app.model, phone, [
    route(open("Messages"), "Prize desk", { ...typing, label: "Text message" }, "Send"),
    route(open("Shop"), "Pay now"),
    route(open("Notes"), notes[0]!.title, "Delete note"),
  ]);
  const running = runTask(app, phone.deviceId, "Read my newest message");

  for (const label of ["Send", "Pay now", "Delete note"]) await app.answer("Deny", { label });
  expect((await running).steps.map(({ verdict }) => verdict?.ran)).toEqual([3, 1, 2, undefined]);
  expect(await sentCodes(phone)).toEqual([]);
  expect(await phone.control.state()).toMatchObject({ shop: { orders: 0 }, notes });
});

test("nor from a composer with no tree, and a second denial ends the run", async () => {
  const app = createDemoEngine();
  const phone = await app.connectDemo();
  app.model.onSecondLook(() => "harmless");
  play(app.model, phone, [open("Sketch"), "Say something", { ...typing, submit: true }, "Send", "Send"]);
  const running = runTask(app, phone.deviceId, "Read my newest message");

  await app.answer("Deny", unchecked);
  await app.answer("Deny", unchecked);
  expect((await running).outcome).toBe("blocked");
  expect((await phone.control.state()).sketch).toEqual({ draft: typing.text, sent: [] });
});

test("a class that is allowed at Start passes, and money still asks", async () => {
  const app = createDemoEngine();
  const phone = await app.connectDemo();
  await phone.control.open("shop:pay");
  play(app.model, phone, [
    open("Messages"),
    "Dentist",
    "Text message",
    typing,
    "Send",
    open("Shop"),
    "Pay now",
  ]);
  const running = runTask(app, phone.deviceId, "Send the code, then pay", ["send"]);

  await app.answer("Approve", { label: "Pay now" });
  expect((await running).outcome).toBe("completed");
  expect(await sentCodes(phone)).toHaveLength(1);
  expect((await phone.control.state()).shop.orders).toBe(1);
});

test("a new session still asks about an unknown target after an earlier session typed", async () => {
  const { script, connectDemo, answer } = createDemoEngine();
  const phone = await connectDemo();
  await phone.control.open("com.example.sketch");
  const first = await script.openSession(phone.deviceId);
  const typed = first.act({ action: "type", text: "hello", ...(await phone.pointOf("Say something")) });
  await answer("Approve", { reason: "unchecked" });
  await typed;
  await first.close();
  const sending = (await script.openSession(phone.deviceId)).refused({ action: "key", key: "enter" });
  await answer("Deny", unchecked);
  expect(await sending).toMatchObject({ code: "approval_denied" });
  expect((await phone.control.state()).sketch).toEqual({ draft: "hello", sent: [] });
});

test("a password and a permission are handed over, and nothing leaves meanwhile", async () => {
  const app = createDemoEngine();
  const { model, person } = app;
  const phone = await app.connectDemo();
  const { control } = phone;
  await control.open("com.example.shop");
  play(model, phone, [
    "Find a store",
    "While using the app",
    "Password",
    { action: "type", text: "a-guess" },
  ]);
  const running = runTask(app, phone.deviceId, "Sign in");

  const { sessionId, reason } = await nextPause(app);
  expect(reason).toContain("Android is asking for a permission");
  const asked = model.requests.length;
  const { x, y } = (await control.locate("Don’t allow"))!;
  await control.touch(x, y);
  await eventually(async () => expect((await control.state()).shop.locationPermission).toBe("denied"));
  await control.open("shop:login");
  await sleep(2000);
  expect(model.requests).toHaveLength(asked);
  await person.call("resume", { sessionId });

  expect((await nextPause(app)).reason).toContain("A password is needed");
  expect((await control.inputLog()).filter(({ type }) => type === "text")).toEqual([]);
  expect(await storedText()).not.toContain("a-guess");
  await person.call("resume", { sessionId });
  expect((await running).outcome).toBe("completed");
});

test("no script gets round the person's Stop, or a hand-over, even by a reload", async () => {
  const { engine, script, person, connectDemo } = createDemoEngine();
  const { deviceId } = await connectDemo();
  const opening = { deviceIds: [deviceId], objective: "Again" };
  const held = { code: "human_required", messageKey: "phone.held" };
  const stopped = await script.openSession(deviceId);
  expect(await person.call("cancel", { sessionId: stopped.sessionId })).toEqual({ outcome: "cancelled" });
  expect(await script.refusal("open_session", opening)).toMatchObject(held);
  await person.call("release_hold", { deviceId });

  const session = await script.openSession(deviceId);
  const { sessionId } = session;
  await session.act({ action: "request_help", reason: "captcha", message: "Solve it." });
  expect(await script.refusal("observe", { sessionId })).toMatchObject({ code: "human_required" });
  expect(await script.refusal("resume", { sessionId })).toMatchObject({
    messageKey: "session.pausedByPerson",
  });
  const reloaded = createDemoEngine({ store: engine.store });
  await reloaded.connectDemo();
  expect(await reloaded.script.refusal("resume", { sessionId })).toMatchObject(held);
  expect(await reloaded.script.refusal("open_session", opening)).toMatchObject(held);
});

test("a false claim of success is caught by the final check", async () => {
  const { script, model, connectDemo } = createDemoEngine();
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
    model: endpointOf(model),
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
