import { expect, test } from "vitest";
import { groupChains } from "../../core/chains.ts";
import { schemaForColumns } from "../../core/output.ts";
import { createDemoEngine, sleep } from "../testing/demo-engine.ts";
import { finish, play } from "../testing/play.ts";

async function setUp() {
  const demo = createDemoEngine();
  const phone = await demo.connectDemo();
  const model = { baseUrl: demo.model.baseUrl, model: "stand-in" };
  demo.model.answerWith(() => finish);
  async function run(task: string, args: object = {}) {
    await sleep(10);
    const common = { deviceIds: [phone.deviceId], task, model, ...args };
    return demo.person.call("sessionId" in args ? "follow_up" : "run_task", common);
  }
  return { ...demo, phone, run };
}

test("a task's data is found by History's search, and survives export and import", async () => {
  const { person, model, run } = await setUp();
  const data = [{ app: "Settings", maker: "Müller" }];
  model.answerWith(() => ({ ...finish, data }));
  const { sessionId, output, unseen } = await run("List them", {
    output: schemaForColumns(["app", "maker"]),
  });
  expect(unseen).toEqual(["/0/maker"]);
  const found = async (text: string) => (await person.call("search_sessions", { text })).sessions;
  expect(await found("list muller")).toHaveLength(1);
  expect(await found("list meier")).toEqual([]);

  const csv = await person.call("export_data", { sessionIds: [sessionId], format: "csv" });
  const { file } = await person.call("export_session", { sessionId });
  await person.call("delete_sessions", { sessionIds: [sessionId] });
  await person.call("import_session", { file: new File([file], "session.zip") });
  expect(await found("muller")).toMatchObject([{ data, output, unseen }]);
  expect(await person.call("export_data", { sessionIds: [sessionId], format: "csv" })).toEqual(csv);
});

test("a chain is listed together, on any page and whichever of its tasks is deleted", async () => {
  const { person, run } = await setUp();
  const a = (await run("A")).sessionId;
  const b = (await run("B", { sessionId: a })).sessionId;
  await run("Other");
  const c = (await run("C", { sessionId: b })).sessionId;
  await run("D", { sessionId: a });
  const names = (links: { objective: string }[]) => links.map(({ objective }) => objective).join("");
  async function listed(limit?: number) {
    const { sessions, earlier } = await person.call("search_sessions", { limit });
    return groupChains(sessions, earlier).map(names);
  }
  const chainOf = async (sessionId: string) => names(await person.call("session_chain", { sessionId }));

  expect(await listed()).toEqual(["ABCD", "Other"]);
  expect(await listed(3)).toEqual(["CD", "Other"]);
  expect([await chainOf(a), await chainOf(c)]).toEqual(["ABCD", "ABCD"]);
  await person.call("delete_sessions", { sessionIds: [b] });
  expect([await listed(), await chainOf(a)]).toEqual([["ACD", "Other"], "ACD"]);
  await person.call("delete_sessions", { sessionIds: [a] });
  expect([await listed(), await chainOf(c)]).toEqual([["CD", "Other"], "CD"]);
});

test("sessions from files that follow each other in a circle can still be listed", async () => {
  const { engine, person, run } = await setUp();
  const { steps, status, pauseReason, ...first } = await run("A");
  const { sessionId } = await run("B", { sessionId: first.sessionId });
  await engine.store.saveSession({ ...first, follows: sessionId });
  const { sessions, earlier } = await person.call("search_sessions", {});
  expect(groupChains(sessions, earlier).flat()).toHaveLength(2);
  expect(await person.call("session_chain", { sessionId })).toContainEqual(
    expect.objectContaining({ sessionId }),
  );
});

test("an approval in the middle of a route shows that input's own screen and control", async () => {
  const { engine, model, phone, run, nextApproval, answer } = await setUp();
  const actions = [
    { action: "open_app", app: "Messages" },
    { action: "tap", label: "Dentist" },
    { action: "type", label: "Text message", text: "I will come" },
    { action: "tap", label: "Send" },
    { action: "key", key: "home" },
  ];
  play(model, phone, [{ action: "sequence", actions }]);
  const running = run("Reply to the dentist");
  const { observationId, touches, ...request } = await nextApproval();
  expect(request).toMatchObject({ action: actions[3], label: "Send", outgoing: { text: "I will come" } });
  const send = await phone.pointOf("Send");
  expect(touches).toHaveLength(1);
  expect(Math.hypot(touches[0]!.x - send.x, touches[0]!.y - send.y)).toBeLessThan(10);
  const [snapshot] = engine.approvals.snapshots();
  expect(snapshot?.facts).toMatchObject({ observationId, keyboardShown: true });
  expect(await engine.sessions.screenshot(observationId)).toBe(snapshot?.image.blob);
  await answer("Approve");
  const [step] = (await running).steps;
  expect(step?.before.observationId).not.toBe(observationId);
  expect(step?.verdict).toMatchObject({ ran: 5 });
});
