import { describe, expect, test } from "vitest";
import { RawReply } from "../../../e2e/support/stand-in-model.ts";
import { protocolNames } from "../../core/endpoint-options.ts";
import { apiKey, client, errorOf, prompt, wire } from "../testing/wire.ts";

const earlier = [
  { role: "user" as const, text: "Step 1" },
  { role: "assistant" as const, text: "Went back" },
];

describe.each(protocolNames)("a request in %s", (protocol) => {
  test("carries the system prompt, the turns and then the screenshot", async () => {
    const { model, run } = await wire({ protocol });
    await run({}, { ...prompt, earlier });
    const request = model.requests[0]!;
    expect(request).toMatchObject({ protocol, system: prompt.system, text: "Step 1\nTap it." });
    expect(request.jpeg.toString("hex")).toBe("ffd8ff");
    expect(JSON.stringify(request.body)).toMatch(/Operate.*Step 1.*assistant.*Went back.*Tap it.*\/9j\//);
    expect(request.body).not.toHaveProperty("temperature");
  });

  test("has no image and no system prompt when there are none", async () => {
    const { model, run } = await wire({ protocol });
    await run({}, { system: "", text: "Tap it." });
    expect(model.requests[0]!.text).toBe("Tap it.");
    expect(JSON.stringify(model.requests[0]!.body)).not.toMatch(/image|system|instructions/);
  });

  test.each(["/chat/completions", "/responses/", "/messages"])("survives a pasted %s", async (path) => {
    const { model } = await wire({});
    await client({ protocol, baseUrl: ` ${model.baseUrl}${path}?v=1`, apiKey: `Bearer ${apiKey} ` }).run();
    expect(model.requests).toMatchObject([{ protocol, url: expect.stringMatching(/\?v=1$/) }]);
  });

  test("has no key header without a key", async () => {
    const { model, run } = await wire({ protocol, apiKey: " " }, {});
    await run();
    expect(Object.keys(model.requests[0]!.headers).join()).not.toMatch(/authorization|key/);
  });

  test("puts the key in the chosen header alone, beside the extra headers", async () => {
    const headers = { "X-Title": "Tapline", "Api-Key": "", "Content-Type": "application/json; v=2" };
    const { model, run } = await wire(
      { protocol, keyHeader: "API-Key", headers },
      { apiKey, keyHeader: "api-key" },
    );
    await run();
    const sent = model.requests[0]!.headers;
    expect(sent).toMatchObject({ "x-title": "Tapline", "content-type": "application/json; v=2" });
    expect(Object.keys(sent).filter((name) => /authorization|key/.test(name))).toEqual(["api-key"]);
  });

  test("takes the extra body, in which null removes a field", async () => {
    const { model, run } = await wire({ protocol, extraBody: { max_tokens: 99, stream: null } });
    expect((await run()).text).toBe("Done.");
    expect(model.requests[0]!.body.max_tokens).toBe(99);
    expect(Object.keys(model.requests[0]!.body).join()).not.toContain("stream");
  });

  test.each([302, 307, 308])("does not follow a %i to another origin", async (status) => {
    const elsewhere = await wire({}, {});
    const { model, run } = await wire({ protocol });
    model.answerWith(({ url }) => {
      return new RawReply("", { status, headers: { location: new URL(url, elsewhere.model.baseUrl).href } });
    });
    expect((await errorOf(run())).messageKey).toBe("model.redirect");
    expect(elsewhere.model.requests).toEqual([]);
  });

  test("knows a redirect that the browser hides", async () => {
    const { run } = await wire({ protocol });
    const hidden = Object.defineProperty(Response.error(), "type", { value: "opaqueredirect" });
    expect((await errorOf(run({ fetch: () => Promise.resolve(hidden) }))).messageKey).toBe("model.redirect");
  });
});

test("Messages marks the system prompt and the earlier turns for caching, and nothing later", async () => {
  const { model, run } = await wire({ protocol: "anthropic" });
  await run({}, { ...prompt, earlier });
  const { system, messages } = model.requests[0]!.body;
  const mark = { cache_control: { type: "ephemeral" } };
  expect(system).toMatchObject([mark]);
  expect(messages[1]!.content).toMatchObject([mark]);
  expect(messages[2]!.content).toEqual([
    { type: "text", text: "Tap it." },
    { type: "image", source: { type: "base64", media_type: "image/jpeg", data: "/9j/" } },
  ]);
});

test("Responses asks the provider not to store the request", async () => {
  const { model, run } = await wire({ protocol: "responses" });
  await run();
  expect(model.requests[0]!.body.store).toBe(false);
});

describe.each([
  ["chat", "stream_options", 422, { detail: [{ loc: ["body", "stream_options"], msg: "Extra input" }] }],
  ["responses", "reasoning", 400, { error: { message: "Unsupported.", param: "reasoning.summary" } }],
] as const)("a %s server that refuses %s", (protocol, field, status, complaint) => {
  test("is asked again at once without it, and never with it again", async () => {
    const { model, run, waits, usages } = await wire({ protocol });
    model.answerWith(({ body }) => (field in body ? RawReply.json(complaint, status) : "Done."));
    await run();
    await run();
    expect(model.requests.map(({ body }) => field in body)).toEqual([true, false, false]);
    expect(waits).toEqual([]);
    const usage = { estimated: protocol === "chat" };
    expect(usages).toMatchObject([usage, usage]);
  });

  test("is reported if it goes on complaining", async () => {
    const { model, run } = await wire({ protocol });
    model.answerWith(() => RawReply.json(complaint, status));
    expect((await errorOf(run())).messageKey).toBe("model.failed");
    expect(model.requests).toHaveLength(2);
  });
});
