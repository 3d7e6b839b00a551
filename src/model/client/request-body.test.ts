import { describe, expect, test } from "vitest";
import { ModelReply, RawReply, standInTokens, type ChatBody } from "../../../e2e/support/stand-in-model.ts";
import type { Endpoint } from "../../core/records/profile.ts";
import { client, errorOf, prompt, wire } from "../testing/wire.ts";

const complaint = (message: string, status = 400) => RawReply.json({ error: { message } }, status);

/** A server that answers unless `objection` has one. The model's name is its own, since refusals are remembered. */
async function server(family: string, settings: Partial<Endpoint>, objection: (body: ChatBody) => unknown) {
  const parts = await wire({ ...settings, model: `${family} ${String(Math.random())}` });
  parts.model.answerWith(({ body }) => {
    const reply = objection(body);
    return reply instanceof RawReply ? reply : "Done.";
  });
  const sent = (...fields: string[]) =>
    parts.model.requests.map(({ body }) => fields.filter((field) => field in body).join(" "));
  return { ...parts, sent };
}

describe("the screenshots of earlier turns", () => {
  const earlier = [
    { role: "user", text: "Begin.", imageUrl: "data:image/jpeg;base64,AAAA" },
    { role: "assistant", text: "Back." },
  ] as const;
  const conversation = { ...prompt, earlier: [...earlier] };
  const hasBoth = (body: ChatBody) => JSON.stringify(body).includes("AAAA");

  test.each(["chat", "responses", "anthropic"] as const)("go with their turns in %s", async (protocol) => {
    const { model, run } = await wire({ protocol });
    await run({}, conversation);
    const { body, jpegs } = model.requests[0]!;
    expect(jpegs.map((jpeg) => jpeg.toString("base64"))).toEqual(["AAAA", "/9j/"]);
    expect(JSON.stringify(body)).toMatch(/"user".*Begin\..*AAAA.*"assistant".*Back\..*"user".*Tap it/);
  });

  test.each([
    ["At most 1 image(s) may be provided in one request.", 400],
    ["this model only supports one image while more than one image requested", 500],
    ["The request exceeds the available context size", 400],
    ["cudaMalloc failed: out of memory", 500],
    ["Payload too large", 413],
  ])("are left out from then on after %j", async (message, status) => {
    const { model, run, waits } = await server(
      "m",
      {},
      (body) => hasBoth(body) && complaint(message, status),
    );
    await run({}, conversation);
    await run({}, conversation);
    expect(model.requests.map(({ jpegs }) => jpegs.length)).toEqual([2, 1, 1]);
    expect(model.requests[2]!.text).toContain("Begin.");
    expect(waits).toEqual([]);
  });

  test("do not take the model's defaults with them", async () => {
    const objection = (body: ChatBody) => hasBoth(body) && complaint("Too many images");
    const { run, sent } = await server("m", { dialect: "ui-tars" }, objection);
    await run({}, conversation);
    expect(sent("temperature")).toEqual(["temperature", "temperature"]);
  });

  test("stay when the server is only busy, or objects to a field", async () => {
    const objections = [complaint("Busy", 503), complaint("Unknown parameter: temperature")];
    const { model, run } = await server("m", { dialect: "ui-tars" }, () => objections.shift());
    await run({}, conversation);
    expect(model.requests.map(({ jpegs }) => jpegs.length)).toEqual([2, 2, 2]);
  });

  test("count towards an estimate of the tokens", async () => {
    const { model, run, usages } = await wire({});
    model.answerWith(() => new ModelReply("Done.", { counted: false }));
    await run({}, conversation);
    expect(usages[0]!.inputTokens).toBe(2 * 1300 + 9);
  });
});

describe("a model's defaults", () => {
  const autoglm = { dialect: "autoglm" } as const;

  test("lie under the extra body", async () => {
    const { model, run } = await wire({ ...autoglm, extraBody: { temperature: 0.7, top_p: null } });
    await run();
    expect(model.requests[0]!.body).toMatchObject({
      temperature: 0.7,
      frequency_penalty: 0.2,
      max_tokens: 3000,
    });
    expect(model.requests[0]!.body).not.toHaveProperty("top_p");
  });

  test("are dropped one by one as the server names them, and stay dropped", async () => {
    const { run, sent, waits } = await server("m", autoglm, (body) => {
      const field = ["frequency_penalty", "top_p"].find((name) => name in body);
      return field && complaint(`Unknown parameter: ${field}`);
    });
    await run();
    await run();
    expect(sent("temperature", "top_p", "frequency_penalty")).toEqual([
      "temperature top_p frequency_penalty",
      "temperature top_p",
      "temperature",
      "temperature",
    ]);
    expect(waits).toEqual([]);
  });

  test("are dropped together when the server names none", async () => {
    const { run, sent } = await server("m", autoglm, (body) => "top_p" in body && complaint("Bad parameter"));
    await run();
    expect(sent("temperature", "max_tokens", "stream_options")).toEqual([
      "temperature max_tokens stream_options",
      "stream_options",
    ]);
  });

  test("come back if the request failed without them too", async () => {
    let isBroken = true;
    const { run, sent } = await server("m", autoglm, () => isBroken && complaint("Bad picture"));
    expect((await errorOf(run())).message).toContain("Bad picture");
    isBroken = false;
    await run();
    expect(sent("temperature")).toEqual(["temperature", "", "temperature"]);
  });

  test("lose only their token limit when it does not fit the context", async () => {
    const tooLong = complaint("This model's maximum context length is 4096 tokens. You requested 5000.");
    const { run, sent } = await server("m", autoglm, (body) => "max_tokens" in body && tooLong);
    await run();
    expect(sent("temperature", "max_tokens")).toEqual(["temperature max_tokens", "temperature"]);
  });

  test("are not blamed for an error that has another cause", async () => {
    const { run, sent } = await server("m", autoglm, () => complaint("Your credit balance is too low"));
    expect((await errorOf(run())).code).toBe("model_no_credit");
    expect(sent("temperature")).toEqual(["temperature"]);
  });

  test("never take a field of the extra body with them", async () => {
    const { run, sent } = await server("m", { ...autoglm, extraBody: { top_p: 7 } }, () =>
      complaint("Bad top_p"),
    );
    expect((await errorOf(run())).message).toContain("Bad top_p");
    expect(new Set(sent("top_p"))).toEqual(new Set(["top_p"]));
  });

  test("tell a reply that their own limit cut", async () => {
    const { model, run } = await wire({ ...autoglm, protocol: "responses" });
    const usage = { input_tokens: standInTokens.inputTokens, output_tokens: 3000 };
    model.answerWith(() => RawReply.json({ status: "completed", output: [], usage }));
    expect((await run()).truncated).toBe(true);
  });
});

describe("a refused thinking switch", () => {
  test.each(["Thinking level MINIMAL is not supported.", "Reasoning is mandatory.", "该模型不支持关闭思考"])(
    "is known by the words %j",
    async (words) => {
      const { run, sent } = await server("doubao-seed", {}, (body) => "thinking" in body && complaint(words));
      await run();
      expect(sent("temperature", "thinking")).toEqual(["temperature thinking", "temperature"]);
    },
  );

  test("leaves Claude its low effort, and can still be turned on", async () => {
    const refusal = complaint('"thinking.type.disabled" is not supported. Use "output_config.effort".');
    const { run, sent, endpoint } = await server(
      "claude-opus-5-5",
      { protocol: "anthropic", thinking: "off" },
      (body) => JSON.stringify(body).includes("disabled") && refusal,
    );
    await run();
    await client({ ...endpoint, thinking: "on" }).run();
    expect(sent("thinking", "output_config")).toEqual([
      "thinking output_config",
      "output_config",
      "thinking",
    ]);
  });

  test("leaves Responses its summary", async () => {
    const { model, run } = await server(
      "gpt-6",
      { protocol: "responses", thinking: "off" },
      (body) => JSON.stringify(body).includes("effort") && complaint("reasoning.effort cannot be none"),
    );
    await run();
    expect(model.requests.map(({ body }) => body.reasoning)).toEqual([
      { effort: "none" },
      { summary: "auto" },
    ]);
  });
});

describe("the cache", () => {
  const staged = { ...prompt, text: "Task: pay.\n\nStep 7.", stableLength: "Task: pay.".length };

  /** The texts that carry a breakpoint. */
  function marked(body: ChatBody) {
    const messages = [{ content: body.system ?? [] }, ...(body.input ?? body.messages)];
    const parts = messages.flatMap(({ content }) => (typeof content === "string" ? [] : content));
    return parts
      .filter((part) => "prompt_cache_breakpoint" in part || "cache_control" in part)
      .map(({ text }) => text);
  }

  describe.each([
    ["chat", "gpt-5.6"],
    ["responses", "gpt-5.6"],
    ["anthropic", "claude-opus-5"],
  ] as const)("in %s", (protocol, name) => {
    test("ends after the system prompt and after the stable text", async () => {
      const { model, run } = await wire({ protocol, model: name });
      await run({}, staged);
      const { body, system, text } = model.requests[0]!;
      expect(marked(body)).toEqual([prompt.system, "Task: pay."]);
      expect([system, text]).toEqual([prompt.system, "Task: pay.\n\n\nStep 7."]);
      expect(body.prompt_cache_options).toEqual(protocol === "anthropic" ? undefined : { mode: "explicit" });
    });

    test("holds nothing that follows a picture, and leaves no part empty", async () => {
      const { model, run } = await wire({ protocol, model: name });
      await run({}, { ...staged, imageFirst: true });
      await run({}, { ...staged, text: "Task: pay.\n" });
      expect(marked(model.requests[0]!.body)).toEqual([prompt.system]);
      expect(JSON.stringify(model.requests[0]!.body)).toMatch(/\/9j\/.*Task: pay/);
      expect(model.requests[1]!.text).toBe("Task: pay.");
    });
  });

  describe.each(["chat", "responses"] as const)("in %s", (protocol) => {
    test("is left to a model that has no breakpoints", async () => {
      const { model, run } = await wire({ protocol, model: "gpt-5.5" });
      await run({}, staged);
      expect(JSON.stringify(model.requests[0]!.body)).not.toContain("prompt_cache");
      expect(model.requests[0]!.text).toBe(staged.text);
    });

    test.each(["prompt_cache_options", "prompt_cache_breakpoint"])(
      "is left to a server that refuses %s",
      async (field) => {
        const objection = (body: ChatBody) =>
          JSON.stringify(body).includes(field) && complaint(`${field} is not supported`);
        const { model, run } = await server("gpt-5.6", { protocol }, objection);
        await run({}, staged);
        expect(model.requests.map(({ body }) => JSON.stringify(body).includes("prompt_cache"))).toEqual([
          true,
          false,
        ]);
        expect(model.requests[1]!.system).toBe(prompt.system);
      },
    );
  });
});
