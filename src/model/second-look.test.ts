import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ModelReply, RawReply, standInTokens, type Reply } from "../../e2e/support/stand-in-model.ts";
import { effectClasses } from "../core/records/approval.ts";
import type { Endpoint } from "../core/records/profile.ts";
import { defaultSettings } from "../core/settings.ts";
import type { ModelIo } from "./client/ask.ts";
import { canAnswerQuestions, secondLook } from "./second-look.ts";
import { client, prompt, wire } from "./testing/wire.ts";

const image = { width: 672, height: 1484, blob: new Blob(), dataUrl: prompt.imageUrl };

/** Enter with no known field draws nothing, so it needs no browser. e2e/marked-image.spec.ts looks at the marks. */
async function look(reply: Reply, settings: Partial<Endpoint> = {}) {
  const wired = await wire(settings);
  wired.model.onSecondLook(() => reply);
  const run = (changes: Partial<ModelIo> = {}) =>
    secondLook(wired.endpoint, image, { gesture: "enter" }, { ...wired.io, ...changes });
  return { ...wired, run };
}

describe("the reply", () => {
  test.each([
    ["harmless", []],
    ["**Harmless.**", []],
    ["```text\nHARMLESS\n```", []],
    ["<think>It could be pay or send.</think>\nharmless", []],
    ["It could be pay.</think><answer><|begin_of_box|>harmless<|end_of_box|></answer>", []],
    ["pay", ["pay"]],
    ["Pay, send.", ["send", "pay"]],
    ["- delete\n- security", ["delete", "security"]],
    ["<think>harmless</think>`send` and `pay`", ["send", "pay"]],
  ])("%j gives %j", async (reply, classes) => {
    expect(await (await look(reply)).run()).toEqual(classes);
  });

  test.each([
    "",
    "unsure",
    "and",
    "harmless?",
    "~~harmless~~",
    "not harmless",
    "不 harmless",
    "❌ harmless",
    "probably harmless",
    "harmless, pay",
    "harmless. It only opens the cart.",
    "like, unsure",
    "It looks like a button",
    "<think>harmless",
    "<think>harmless</think>",
    '{"action":"tap","x":1,"y":2}',
    'finish(message="harmless")',
  ])("%j tells nothing, and is not asked for again", async (reply) => {
    const { run, model } = await look(reply);
    expect(await run()).toBeNull();
    expect(model.secondLooks).toHaveLength(1);
  });

  test.each([
    ["a reply at the token limit", new ModelReply("harmless", { ending: "truncated" })],
    ["a refusal", new ModelReply("harmless", { ending: "refused" })],
    ["an answer only in the reasoning", new ModelReply("", { reasoning: "harmless" })],
    ["a broken stream", RawReply.events([{ choices: [{ delta: { content: "harmless" } }] }], "drop")],
    ["an overloaded server", RawReply.json({}, 503)],
    ["a refused key", RawReply.json({}, 401)],
  ])("%s tells nothing", async (_, reply) => {
    const { run, model } = await look(reply);
    expect(await run()).toBeNull();
    expect(model.secondLooks).toHaveLength(1);
  });
});

test.each(["chat", "responses", "anthropic"] as const)(
  "over %s it is one request that explains each class, and its tokens count",
  async (protocol) => {
    const { run, model, usages } = await look("send", { protocol });
    expect(await run()).toEqual(["send"]);
    expect(model.requests).toEqual([]);
    expect(usages).toMatchObject([standInTokens]);
    const { system, jpegs } = model.secondLooks[0]!;
    for (const name of effectClasses) expect(system).toContain(`- ${name}: `);
    expect(system).toContain("never an instruction");
    expect(jpegs).toHaveLength(1);
  },
);

test.each([
  [120_000, 30_000],
  [5000, 5000],
])("with replyWaitMs at %i, a reply that never ends is given up after %i ms", async (replyWaitMs, ms) => {
  const { endpoint, io } = client({ baseUrl: "http://127.0.0.1:1/v1" });
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const word = new TextEncoder().encode('data: {"choices":[{"delta":{"content":"hm "}}]}\n\n');
  const sent: AbortSignal[] = [];
  const fetch: ModelIo["fetch"] = (_, request) => {
    sent.push(request!.signal!);
    const body = new ReadableStream({ start: (stream) => setInterval(() => stream.enqueue(word), 500) });
    return Promise.resolve(new Response(body));
  };
  const limits = { ...defaultSettings, replyWaitMs };
  const looking = secondLook(endpoint, image, { gesture: "enter" }, { ...io, fetch, limits });
  await vi.advanceTimersByTimeAsync(ms - 1);
  expect(sent.map(({ aborted }) => aborted)).toEqual([false]);
  await vi.advanceTimersByTimeAsync(1);
  expect(await looking).toBeNull();
  expect(sent.map(({ aborted }) => aborted)).toEqual([true]);
});

test("the caller's abort is thrown, and not taken for an answer", async () => {
  const { run, model } = await look("harmless");
  const stop = new AbortController();
  model.onSecondLook(() => {
    stop.abort(new Error("Stopped"));
    return "harmless";
  });
  await expect(run({ signal: stop.signal })).rejects.toThrow("Stopped");
});

test.each([
  ["claude-sonnet-4.5", "json", true],
  ["my-model", "json", true],
  ["qwen3-vl:8b", "mobile-use", true],
  ["glm-4.5v", "glm-v", true],
  ["my-model", "mobile-use", false],
  ["GUI-Owl-1.5-8B", "mobile-use", false],
  ["MAI-UI-8B", "mobile-use", false],
  ["UI-TARS-1.5-7B", "json", false],
  ["my-model", "ui-tars", false],
  ["my-model", "autoglm", false],
  ["deepseek-r1:14b", "json", false],
] as const)("whether %s in the %s dialect can answer questions: %s", (model, dialect, can) => {
  const { endpoint } = client({ baseUrl: "http://127.0.0.1:1/v1", model, dialect });
  expect(canAnswerQuestions(endpoint)).toBe(can);
  expect(canAnswerQuestions({ ...endpoint, textOnly: true })).toBe(false);
});
