import { describe, expect, test } from "vitest";
import {
  chatChunk,
  formats,
  ModelReply,
  RawReply,
  standInTokens,
} from "../../../e2e/support/stand-in-model.ts";
import { deferred } from "../../core/async/abort.ts";
import { protocolNames } from "../../core/endpoint-options.ts";
import { addUsage } from "../../core/records/usage.ts";
import { apiKey, errorOf, wire } from "../testing/wire.ts";

const text = '{"action":"type","text":"你好 👋"}';
const reasoning = "The field is empty, so I type.";

describe.each(protocolNames)("a reply in %s", (protocol) => {
  const events = formats[protocol].events({ text, reasoning });
  const stream = RawReply.events(events).pieces.join("");
  const whole = JSON.stringify(formats[protocol].whole({ text, reasoning }), null, 2);

  test.each<[string, RawReply]>([
    ["as a stream", RawReply.events(events)],
    ["as a stream that is left open", RawReply.events(events, "hang")],
    ["as one body", new RawReply(whole)],
    ["as one body labelled as a stream", new RawReply(whole, { contentType: "text/event-stream" })],
    [
      "with a comment, CRLF and no last line",
      new RawReply(`: hi\n\n${stream.trim()}`.replaceAll("\n", "\r\n")),
    ],
    ["byte by byte", new RawReply([...Buffer.from(stream)].map((byte) => Uint8Array.of(byte)))],
  ])("is read, counted and priced %s", async (_, reply) => {
    const prices = { input: 2, cachedInput: 1, output: 10 };
    const { model, run, progress, usages } = await wire({ protocol, prices });
    model.answerWith(() => reply);
    expect(await run()).toEqual({ text, reasoning, truncated: false });
    expect(progress.at(-1)).toEqual({ text, reasoning });
    expect(usages).toEqual([{ ...standInTokens, estimated: false, requests: 1, cost: 0.0026 }]);
  });

  test.each([true, false])("tells of the token limit, with stream %s", async (stream) => {
    const { model, run } = await wire({ protocol, extraBody: { stream } });
    model.answerWith(() => new ModelReply("", { reasoning, ending: "truncated" }));
    expect(await run()).toEqual({ text: "", reasoning, truncated: true });
    expect(model.requests).toHaveLength(1);
  });

  test("without counts is estimated, with its image", async () => {
    const { model, run, usages } = await wire({ protocol });
    model.answerWith(() => new ModelReply("x".repeat(40), { reasoning: "y".repeat(40), counted: false }));
    await run();
    expect(usages).toEqual([
      { inputTokens: 1306, cachedTokens: 0, outputTokens: 20, estimated: true, requests: 1, cost: null },
    ]);
  });

  test("shows its reasoning before it ends, and is counted when stopped there", async () => {
    const { model, run, usages } = await wire({ protocol });
    const thinking = events.findIndex((event) => JSON.stringify(event).includes("The field is"));
    model.answerWith(() => RawReply.events(events.slice(0, thinking + 1), "hang"));
    const stop = new AbortController();
    const shown = deferred<object>();
    const reason = new Error("Stopped");
    const reply = run({ signal: stop.signal, onProgress: shown.resolve });
    expect(await shown.promise).toEqual({ text: "", reasoning: "The field is" });
    stop.abort(reason);
    await expect(reply).rejects.toBe(reason);
    expect(usages).toMatchObject([{ outputTokens: 3, estimated: true }]);
    await model.requests[0]!.aborted;
  });

  test("is never taken as complete when its stream stops early", async () => {
    const { model, run } = await wire({ protocol });
    const end = events.findIndex((event) => /"stop"|"completed"|end_turn/.test(JSON.stringify(event)));
    for (let length = 1; length <= end; length++) {
      model.answerWith(() => RawReply.events(events.slice(0, length)));
      expect((await errorOf(run())).messageKey).toBe("model.cutOff");
    }
    expect(model.requests).toHaveLength(3 * end);
  });

  test("loses a key that it quotes", async () => {
    const { model, run, progress } = await wire({ protocol });
    model.answerWith(() => new ModelReply(`Bad key ${apiKey}`, { reasoning: apiKey }));
    expect(await run()).toMatchObject({ text: "Bad key •••", reasoning: "•••" });
    expect(JSON.stringify(progress)).not.toContain(apiKey);
  });
});

describe("a server's own way is understood:", () => {
  const plain = (message: object) => RawReply.json({ error: null, choices: [{ message }] });
  const thinking = Array<object>(3000).fill({ ...chatChunk({ reasoning: "so" }), id: "x".repeat(800) });
  const onlyTheEnd = { type: "response.completed", response: formats.responses.whole({ text }) };

  test.each([
    ["content parts", "chat", plain({ content: [{ type: "text", text }] })],
    ["a tool call", "chat", plain({ content: null, tool_calls: [{ function: { arguments: text } }] })],
    ["no end marker", "chat", RawReply.events([chatChunk({ content: text }, "stop")])],
    ["broken usage", "chat", RawReply.events([{ ...chatChunk({ content: text }), usage: 7 }, "[DONE]"])],
    ["over 2 MB of wrapping", "chat", RawReply.events([...thinking, chatChunk({ content: text }), "[DONE]"])],
    ["text only in the last event", "responses", RawReply.events([onlyTheEnd])],
  ] as const)("%s", async (_, protocol, reply) => {
    const { model, run } = await wire({ protocol });
    model.answerWith(() => reply);
    expect((await run()).text).toBe(text);
  });

  test.each([
    [
      "reasoning counted in the total alone",
      "chat",
      { prompt_tokens: 50, completion_tokens: 2, total_tokens: 59 },
      0,
    ],
    [
      "cache hits by another name",
      "chat",
      { prompt_tokens: 50, completion_tokens: 9, prompt_cache_hit_tokens: 8 },
      8,
    ],
  ] as const)("%s", async (_, protocol, usage, cachedTokens) => {
    const { model, run, usages } = await wire({ protocol });
    model.answerWith(() => RawReply.json({ ...formats[protocol].whole({ text }), usage }));
    await run();
    expect(usages).toMatchObject([{ inputTokens: 50, cachedTokens, outputTokens: 9, estimated: false }]);
  });
});

describe.each([
  [
    "chat",
    {
      prompt_tokens: 1000,
      prompt_tokens_details: { cached_tokens: 100, cache_write_tokens: 400 },
      completion_tokens: 10,
    },
  ],
  [
    "responses",
    {
      input_tokens: 1000,
      input_tokens_details: { cached_tokens: 100, cache_write_tokens: 400 },
      output_tokens: 10,
    },
  ],
  [
    "anthropic",
    { input_tokens: 500, cache_read_input_tokens: 100, cache_creation_input_tokens: 400, output_tokens: 10 },
  ],
] as const)("tokens that %s writes to the cache", (protocol, usage) => {
  test.each([
    ["a quarter more than input", undefined, 2200],
    ["their own price", 4, 2800],
  ])("cost %s", async (_, cacheWrite, millionths) => {
    const { model, run, usages } = await wire({
      protocol,
      prices: { input: 2, cachedInput: 1, output: 10, cacheWrite },
    });
    model.answerWith(() => RawReply.json({ ...formats[protocol].whole({ text }), usage }));
    await run();
    expect(usages).toMatchObject([
      { inputTokens: 1000, cachedTokens: 100, cacheWriteTokens: 400, cost: millionths / 1e6 },
    ]);
    expect(addUsage(usages[0]!, usages[0]!).cacheWriteTokens).toBe(800);
  });
});

test.each([
  [standInTokens.outputTokens, true],
  [standInTokens.outputTokens + 1, false],
])("a completed response under a limit of %i tokens has truncated %s", async (limit, truncated) => {
  const { run } = await wire({ protocol: "responses", extraBody: { max_output_tokens: limit } });
  expect((await run()).truncated).toBe(truncated);
});
