import { LLMock } from "@copilotkit/aimock";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { protocolNames } from "../../core/endpoint-options.ts";
import { listModels } from "./list-models.ts";
import { client, errorOf, prompt } from "../testing/wire.ts";

// A server that others wrote, so that the client and the stand-in cannot share a misreading of a protocol.
let mock: LLMock;
const content = '{"action":"tap","x":214,"y":637}';
const reasoning = "The row is in the lower half.";

beforeEach(async () => {
  // Without the `record` option it neither records nor proxies.
  mock = new LLMock({ host: "127.0.0.1", port: 0, chunkSize: 5 });
  await mock.start();
});

afterEach(() => mock.stop());

describe.each(protocolNames)("aimock, in %s,", (protocol) => {
  const connect = (extraBody = {}) => client({ protocol, baseUrl: `${mock.url}/v1`, extraBody });

  test.each([true, false])("gives text, reasoning and counts, with stream %s", async (stream) => {
    const usage = { prompt_tokens: 70, completion_tokens: 9, input_tokens: 70, output_tokens: 9 };
    mock.onMessage(prompt.text, { content, reasoning, usage });
    const { run, usages } = connect({ stream });
    expect(await run()).toEqual({ text: content, reasoning, truncated: false });
    expect(usages).toMatchObject([{ inputTokens: 70, outputTokens: 9, estimated: false }]);
  });

  test("reads our turns in order", async () => {
    mock.onMessage(prompt.text, { content });
    const earlier = [
      { role: "user" as const, text: "Step 1" },
      { role: "assistant" as const, text: "Went back" },
    ];
    await connect().run({}, { ...prompt, earlier });
    expect(mock.getLastRequest()?.body).toMatchObject({
      messages: [
        { role: "system", content: prompt.system },
        { role: "user", content: "Step 1" },
        { role: "assistant", content: "Went back" },
        { role: "user" },
      ],
    });
  });

  test("tells of the token limit", async () => {
    mock.onMessage(prompt.text, { content, finishReason: "length" });
    expect((await connect().run()).truncated).toBe(true);
  });

  test("is waited for when it limits the rate", async () => {
    mock.onMessage(prompt.text, { content });
    mock.nextRequestError(429, { message: "Slow down", type: "rate_limit_error" });
    const { run, waits } = connect();
    expect((await run()).text).toBe(content);
    expect(waits).toEqual([1000]);
  });

  test("refuses a key", async () => {
    mock.nextRequestError(401, { message: "Who are you", type: "authentication_error" });
    expect((await errorOf(connect().run())).message).toContain("HTTP 401: Who are you");
  });

  test("is given up on when its stream keeps breaking", async () => {
    mock.onMessage(prompt.text, { content }, { truncateAfterChunks: 4, latency: 1 });
    const { run, waits } = connect();
    expect((await errorOf(run())).messageKey).toBe("model.cutOff");
    expect(waits).toHaveLength(2);
  });

  test("lists its models", async () => {
    mock.on({ model: "vision" }, { content });
    const { endpoint, io } = connect();
    expect(await listModels(endpoint, io)).toEqual(["vision"]);
  });
});
