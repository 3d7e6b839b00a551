import assert from "node:assert/strict";
import { encode } from "jpeg-js";
import type { Endpoint } from "../../src/core/records/profile.ts";
import { defaultSettings } from "../../src/core/settings.ts";
import type { Usage } from "../../src/core/records/usage.ts";
import { ask } from "../../src/model/client/ask.ts";
import { finalCheck } from "../../src/model/final-check.ts";
import { listModels } from "../../src/model/client/list-models.ts";
import type { Prompt, Words } from "../../src/model/protocols/protocol.ts";
import { answer, script, thought } from "./scripted-model.ts";
import { contextTokens, modelName } from "./server.ts";

const timeLimit = () => AbortSignal.timeout(60_000);

async function exchange(endpoint: Endpoint, changes: Partial<Prompt> = {}) {
  const usages: Usage[] = [];
  const progress: Words[] = [];
  const reply = await ask(
    endpoint,
    { system: "Operate a phone.", text: "Open the settings.", ...changes },
    {
      fetch,
      signal: timeLimit(),
      onProgress: (words) => progress.push(words),
      onUsage: (usage) => usages.push(usage),
      sleep: () => assert.fail("Nothing here is transient, yet the request was retried."),
    },
  );
  assert.equal(usages.length, 1);
  return { ...reply, usage: usages[0]!, progress };
}

async function expectScript(endpoint: Endpoint, changes?: Partial<Prompt>) {
  const result = await exchange(endpoint, changes);
  const { text, reasoning, truncated, usage } = result;
  assert.deepEqual([text, reasoning.trim(), truncated], [answer, thought, false]);
  // The script and its end token.
  assert.deepEqual([usage.outputTokens, usage.estimated], [script.length + 1, false]);
  return result;
}

async function expectTruncation(endpoint: Endpoint, stream: boolean) {
  const limit = endpoint.protocol === "responses" ? "max_output_tokens" : "max_tokens";
  const { text, truncated } = await exchange({
    ...endpoint,
    extraBody: { stream, [limit]: script.length - 1 },
  });
  assert.ok(text && text !== answer && answer.startsWith(text), `The text was ${text}`);
  assert.equal(truncated, true);
}

/** Each runs once in each protocol. */
export const checks: Record<string, (endpoint: Endpoint) => Promise<unknown>> = {
  async "lists the model"(endpoint) {
    assert.deepEqual(await listModels(endpoint, { fetch, signal: timeLimit() }), [modelName]);
  },
  async "streams reasoning, text and counts"(endpoint) {
    const { progress } = await expectScript(endpoint);
    assert.equal(progress[0]?.reasoning.trim(), thought);
  },
  "answers in one body": (endpoint) => expectScript({ ...endpoint, extraBody: { stream: false } }),
  async "reads earlier turns"(endpoint) {
    const earlier: Prompt["earlier"] = [
      { role: "user", text: "1".repeat(100) },
      { role: "assistant", text: "2".repeat(100) },
    ];
    const [short, long] = [await expectScript(endpoint), await expectScript(endpoint, { earlier })];
    assert.ok(long.usage.inputTokens >= short.usage.inputTokens + 200);
  },
  async "counts cached tokens as part of the input"(endpoint) {
    const system = `A prefix that only ${endpoint.protocol} sends.`;
    const [cold, warm] = [await expectScript(endpoint, { system }), await expectScript(endpoint, { system })];
    assert.equal(warm.usage.inputTokens, cold.usage.inputTokens);
    assert.ok(warm.usage.cachedTokens > cold.usage.cachedTokens);
  },
  async "does not take an action for the final check's answer"(endpoint) {
    const usages: Usage[] = [];
    const screen = { image: { width: 28, height: 28, dataUrl: "" }, facts: [] };
    const finding = await finalCheck(
      { ...endpoint, textOnly: true },
      { task: "Open the settings.", successCriteria: [], history: [], screen },
      "They are open.",
      { fetch, signal: timeLimit(), onProgress: () => undefined, onUsage: (usage) => usages.push(usage) },
    );
    assert.deepEqual([finding, usages.length], [null, defaultSettings.replyAttempts]);
  },
  "names a wrong key": (endpoint) =>
    assert.rejects(exchange({ ...endpoint, apiKey: "wrong-key" }), { code: "model_unauthorized" }),
  "names a context that is too small": (endpoint) =>
    assert.rejects(exchange(endpoint, { text: "x".repeat(2 * contextTokens) }), {
      code: "model_context_too_small",
    }),
  async "names a model without vision"(endpoint) {
    const { data } = encode({ width: 28, height: 28, data: Buffer.alloc(28 * 28 * 4, 255) });
    const imageUrl = `data:image/jpeg;base64,${data.toString("base64")}`;
    await assert.rejects(exchange(endpoint, { imageUrl }), { code: "image_delivery_unavailable" });
  },
  "tells of the token limit in a stream": (endpoint) => expectTruncation(endpoint, true),
  "tells of the token limit in one body": (endpoint) => expectTruncation(endpoint, false),
};
