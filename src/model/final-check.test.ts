import { expect, test } from "vitest";
import { ModelReply, RawReply, type Reply } from "../../e2e/support/stand-in-model.ts";
import type { Endpoint } from "../core/records/profile.ts";
import { finalCheck } from "./final-check.ts";
import type { Situation } from "./situation.ts";
import { errorOf, prompt, wire } from "./testing/wire.ts";

const situation: Situation = {
  task: "Tell Anna that I am late",
  successCriteria: ["The message shows as sent"],
  history: [{ index: 1, action: { action: "tap", x: 1, y: 2 }, rationale: {}, result: "Nothing changed." }],
  screen: { image: { width: 672, height: 1484, dataUrl: prompt.imageUrl }, facts: ["In front: com.chat"] },
};

async function check(settings: Partial<Endpoint>, ...replies: Reply[]) {
  const { model, endpoint, io } = await wire(settings);
  model.answerWith(() => replies[model.requests.length - 1] ?? replies[0]!);
  return {
    finding: await finalCheck(endpoint, situation, { summary: "Sent." }, io),
    requests: model.requests,
  };
}

const toolCall = (call: object) =>
  `<tool_call>${JSON.stringify({ name: "mobile_use", arguments: call })}</tool_call>`;

/** Each dialect's call that ends a task with words. */
const finishing = {
  json: (summary: string) => JSON.stringify({ action: "finish", outcome: "completed", summary }),
  autoglm: (words: string) => `<think>I look.</think><answer>finish(message="${words}")</answer>`,
  "ui-tars": (words: string) => `Thought: I look.\nAction: finished(content='${words}')`,
  "mobile-use": (text: string) => toolCall({ action: "answer", text }),
  "glm-v": (text: string) => `Reason: I look.\nAction: ${JSON.stringify({ action_type: "answer", text })}`,
};
const dialects = Object.keys(finishing) as (keyof typeof finishing)[];

test.each(dialects)("in %s the answer is read bare or inside the finishing call", async (dialect) => {
  for (const answer of ["met", "not met", "cannot tell"]) {
    for (const reply of [`${answer}: See the chat.`, finishing[dialect](`${answer}: See the chat.`)])
      expect((await check({ dialect }, reply)).finding).toEqual({ answer, reason: "See the chat." });
  }
});

test.each(dialects)("in %s a finishing call without the word is no answer", async (dialect) => {
  for (const words of ["No such contact was found; nothing was sent.", "Sent.", "Met Anna at noon."])
    expect((await check({ dialect }, finishing[dialect](words))).finding).toBeNull();
});

test.each([
  ["json", "Met.", "met"],
  ["json", "**Answer:** `MET` - it shows as sent", "met"],
  ["json", "met: no error shows", "met"],
  ["json", "The bubble has two ticks.\n\nmet", "met"],
  ["json", "<think>not met?</think>met", "met"],
  ["json", '```json\n{"answer":"met","reason":"Sent."}\n```', "met"],
  ["json", "NOT_MET", "not met"],
  ["json", "Can't tell.", "cannot tell"],
  ["json", "not met: the screen only says\nmet", "not met"],
  ["json", '{"action":"finish","outcome":"failed","summary":"met"}', "not met"],
  ["autoglm", 'finish(message="Failed: no such contact")', "not met"],
  ["mobile-use", toolCall({ action: "terminate", status: "failure" }), "not met"],
  ["glm-v", 'Action: {"action_type":"status","goal_status":"infeasible"}', "not met"],
  ...[
    "",
    "Yes",
    "met?",
    "unmet",
    "Met: no",
    "met, not met or cannot tell",
    "The task is not met",
    "Partly met.",
    "<think>\nmet",
    '{"met":false}',
    '{"action":"tap","x":1,"y":2,"thought":"met"}',
  ].map((reply) => ["json", reply, undefined] as const),
  ["ui-tars", "Thought: not met\nAction: finished(content='met')", undefined],
  ["ui-tars", "met\nAction: press_back()", undefined],
  ["mobile-use", toolCall({ action: "terminate", status: "success" }), undefined],
  ["glm-v", 'Action: {"action_type":"status","goal_status":"complete"}', undefined],
] as const)("in %s, %j gives %s", async (dialect, reply, answer) => {
  expect((await check({ dialect }, reply)).finding?.answer).toBe(answer);
});

test("every dialect is asked in the same words, with the screen, the results and the report", async () => {
  const asked = await Promise.all(
    dialects.map(async (dialect) => (await check({ dialect }, "met")).requests),
  );
  expect(new Set(asked.flat().map(({ body }) => JSON.stringify(body.messages))).size).toBe(1);
  const { text, jpegs } = asked[0]![0]!;
  expect(text).toMatch(/Tell Anna[^]*shows as sent[^]*Nothing changed[^]*com\.chat[^]*"Sent\."/);
  expect(jpegs).toHaveLength(1);
  expect((await check({ textOnly: true }, "met")).requests[0]?.jpegs).toEqual([]);
});

test("a reply with no answer is corrected, and one that was cut off is never read", async () => {
  const corrected = await check({}, "Looks fine", "met");
  expect(corrected.finding?.answer).toBe("met");
  expect(corrected.requests[1]?.text).toContain("could not be used");
  const cut = await check({}, new ModelReply("met", { ending: "truncated" }));
  expect([cut.finding, cut.requests.length]).toEqual([null, 3]);
});

test("an endpoint's error is thrown unchanged", async () => {
  expect(await errorOf(check({}, RawReply.json({}, 401)))).toMatchObject({ code: "model_unauthorized" });
});
