import * as v from "valibot";
import { afterEach, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { endpointSchema, type Endpoint } from "../../core/records/profile.ts";
import type { Settings } from "../../core/settings.ts";
import { modelPlanner } from "./model-planner.ts";
import { Run } from "./run.ts";
import { after, createTestSession, clock } from "../testing/test-session.ts";

// These load on demand, which takes real time, in which simulated time would run away.
beforeAll(() =>
  Promise.all([
    import("../../model/dialects/dialects.ts"),
    import("../../model/dialects/json/text-only-parse.ts"),
    import("../../model/dialects/json/text-only-prompt.ts"),
  ]),
);
beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

type Answer = (request: { body: string; isCheck: boolean }) => string | Response;

/** A run with the real planner, down to `fetch`. */
function start(answer: Answer, model: Partial<Endpoint> = {}, settings: Partial<Settings> = {}) {
  const parts = createTestSession(settings);
  const endpoint = v.parse(endpointSchema, { baseUrl: "http://127.0.0.1:1/v1", model: "m", ...model });
  const requests: { body: string; isCheck: boolean; signal: AbortSignal }[] = [];
  const planner = modelPlanner({
    choose: () => Promise.resolve({ endpoint }),
    onProgress: () => undefined,
    fetch: (_, init) => {
      const body = init!.body as string;
      const request = { body, isCheck: body.includes("Final check"), signal: init!.signal! };
      requests.push(request);
      const content = answer(request);
      return Promise.resolve(
        typeof content === "string" ? Response.json({ choices: [{ message: { content } }] }) : content,
      );
    },
  });
  const run = new Run(parts.session, planner, clock, { isRepairable: () => false });
  return { ...parts, run, requests, ended: () => after(run.toEnd()).then(() => parts.session.record) };
}

describe.each([
  ["autoglm", (words: string) => `finish(message="${words}")`],
  ["ui-tars", (words: string) => `Action: finished(content='${words}')`],
  ["mobile-use", (text: string) => JSON.stringify({ action: "answer", text })],
  ["glm-v", (text: string) => JSON.stringify({ action_type: "answer", text })],
] as const)("a model that speaks %s", (dialect, finish) => {
  const report = "No such contact was found; nothing was sent.";
  const givingUp = (check: string, settings?: Partial<Settings>) =>
    start(({ isCheck }) => finish(isCheck ? check : report), { dialect }, settings);

  test("and gives up is sent back once, then has failed, in its own words", async () => {
    const { ended, requests } = givingUp("not met: Anna got nothing.");
    expect(await ended()).toMatchObject({ outcome: "failed", summary: report });
    expect(requests.map(({ isCheck }) => isCheck)).toEqual([false, true, false, true]);
    expect(requests[2]?.body).toContain("Anna got nothing.");
  });

  test("and gives up has failed at once, where it may not be sent back", async () => {
    const { ended, requests } = givingUp("not met", { maxContinuations: 0 });
    expect(await ended()).toMatchObject({ outcome: "failed", summary: report });
    expect(requests).toHaveLength(2);
  });

  test.each([
    [report, "finish.unreadable"],
    ["cannot tell: The chat is closed.", "finish.cannotTell"],
  ])("and answers the check with %j ends as unknown, in a task and in a flow", async (check, messageKey) => {
    const ending = { outcome: "unknown", summary: report, error: { messageKey } };
    const task = givingUp(check);
    expect(await task.ended()).toMatchObject(ending);
    expect(task.requests.filter(({ isCheck }) => !isCheck)).toHaveLength(1);

    const flow = givingUp(check);
    await expect(after(flow.run.pursue("Write to Anna"))).rejects.toMatchObject({ key: messageKey });
    expect(flow.session.record).toMatchObject(ending);
  });

  test("and gives up each part of a flow hands back a failure each time", async () => {
    const { run, session, requests } = givingUp("not met");
    for (const goal of ["Write to Anna", "Write to Ben"])
      expect(await after(run.pursue(goal))).toEqual({ action: "finish", outcome: "failed", summary: report });
    expect(requests).toHaveLength(8);
    expect(session.record.outcome).toBeNull();
  });

  test("and stopped too soon can still complete", async () => {
    const checks = ["not met: It is a draft.", "met"];
    const { ended } = start(({ isCheck }) => finish(isCheck ? checks.shift()! : "Sent."), { dialect });
    expect(await ended()).toMatchObject({ outcome: "completed", summary: "Sent." });
  });
});

test.each([
  ["autoglm", 'finish(message="Failed: No such contact.")'],
  ["ui-tars", "Action: finished(content='failed: No such contact.')"],
] as const)("%s is told how to say that it failed, which needs no check", async (dialect, reply) => {
  const { ended, requests } = start(() => reply, { dialect });
  expect(await ended()).toMatchObject({ outcome: "failed", summary: "No such contact." });
  expect(requests.map(({ body }) => body.includes("Failed: why"))).toEqual([true]);
});

test("the check is not shown the planner's reasoning or plan, and its notes only as claims", async () => {
  const own = { thought: "My thought", target: "My target", notes: "My notes", plan: ["[X] My plan"] };
  const actions = [
    { action: "wait", duration: 100 },
    { action: "finish", outcome: "completed", summary: "Done." },
  ];
  const { ended, requests } = start(({ isCheck }) =>
    isCheck ? "met" : JSON.stringify({ ...own, ...actions.shift() }),
  );
  expect(await ended()).toMatchObject({ outcome: "completed" });
  expect(requests.map(({ body }) => body.match(/My \w+/g)?.length ?? 0)).toEqual([0, 4, 1]);
  expect(requests[2]?.body).toMatch(/The worker's own notes: \\"My notes/);
});

describe("a reply that never ends", () => {
  const word = (content: string) => `data: ${JSON.stringify({ choices: [{ delta: { content } }] })}\n\n`;

  function endless(piece: (second: number) => string, status = 200) {
    let second = 0;
    const body = new ReadableStream({
      start: (stream) => setInterval(() => stream.enqueue(new TextEncoder().encode(piece(++second))), 1000),
    });
    return new Response(body, { status });
  }

  test.each([
    ["keep-alive comments", () => endless(() => ": alive\n\n")],
    ["one word over and over", () => endless(() => word("again "))],
    ["an error page", () => endless(() => " ", 500)],
    ["a wait to retry", () => new Response("", { status: 429, headers: { "retry-after": "50" } })],
  ])("is cancelled at the time limit: %s", async (_, answer) => {
    const { ended, requests } = start(answer, {}, { timeLimitMs: 10_000 });
    expect(await ended()).toMatchObject({
      outcome: "blocked",
      error: { messageKey: "session.timeLimit" },
      spent: { activeMs: 10_000 },
    });
    expect(requests.map(({ signal }) => signal.aborted)).toEqual([true]);
  });

  test("is cancelled in the final check too", async () => {
    const finish = '{"action":"finish","outcome":"completed","summary":"Done."}';
    const answer: Answer = ({ isCheck }) => (isCheck ? endless(() => word("met\n")) : finish);
    const { ended } = start(answer, {}, { timeLimitMs: 10_000 });
    expect(await ended()).toMatchObject({ outcome: "blocked", spent: { activeMs: 10_000 } });
  });

  test.each([": alive\n\n", "event: ping\ndata: {}\n\n", word(""), "\n"])(
    "is given up after three times replyWaitMs of only %j",
    async (piece) => {
      const { ended, requests } = start(() => endless(() => piece), {}, { replyWaitMs: 5000 });
      const { error, spent } = await ended();
      expect(error).toMatchObject({ messageKey: "model.keptWaiting", params: { seconds: 15 } });
      expect([Math.floor(spent.activeMs / 1000), requests.length]).toEqual([15, 1]);
    },
  );

  test("is not confused with one whose words come slowly between comments", async () => {
    const pieces = ['{"action":"finish",', '"outcome":"blocked",', '"summary":"Slow."}'].map(word);
    const slow = (second: number) => (second % 12 ? ": alive\n\n" : (pieces.shift() ?? "data: [DONE]\n\n"));
    const { ended } = start(() => endless(slow), {}, { replyWaitMs: 5000 });
    expect(await ended()).toMatchObject({ summary: "Slow.", error: null });
  });
});

describe("a secret that becomes known during a run", () => {
  const secret = 'hun"ter2';

  test("is in no later request, from the goal, the criteria, the notes, a step or the report", async () => {
    const replies = [
      { action: "wait", duration: 100, thought: secret, notes: secret, plan: [`[ ] ${secret}`] },
      { action: "wait", duration: 100 },
      { action: "finish", outcome: "completed", summary: `Used ${secret}` },
    ];
    const { run, session, hooks, requests } = start(({ isCheck }) => {
      if (requests.length === 2) session.history.masker.add(secret);
      return isCheck ? "met" : JSON.stringify(replies.shift());
    });
    hooks.nodes = "";
    session.history.amend({ successCriteria: [`${secret} is accepted`] });
    await after(run.pursue(`Sign in with ${secret}`));
    expect(requests.map(({ body }) => body.includes("ter2"))).toEqual([true, true, false, false]);
  });

  test("is masked in an element list that was read after the screen was cleared for sending", async () => {
    const { ended, session, hooks, requests } = start(
      () => '{"action":"finish","outcome":"blocked","summary":""}',
      { textOnly: true },
    );
    hooks.nodes = `<node text='Code ${secret}' clickable="true" enabled="true" bounds="[0,0][500,200]"/>`;
    const sessionPhone = session.sessionPhone(undefined);
    const listElements = sessionPhone.listElements.bind(sessionPhone);
    sessionPhone.listElements = (signal) =>
      listElements(signal).finally(() => session.history.masker.add(secret));
    await ended();
    expect(requests[0]?.body).toContain("Code •••");
  });

  test("stops the run before a request, the check included, while the screen shows it", async () => {
    const { ended, session, hooks, requests } = start(() => {
      session.history.masker.add("hunter2");
      return '{"action":"finish","outcome":"completed","summary":"Done."}';
    });
    hooks.nodes = '<node text="hunter2" bounds="[0,0][500,200]"/>';
    expect((await ended()).outcome).not.toBe("completed");
    expect(requests).toHaveLength(1);
  });
});
