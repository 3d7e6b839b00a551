import { encode } from "jpeg-js";
import * as v from "valibot";
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import {
  chatChunk,
  findColour,
  RawReply,
  startStandInModel,
  type StandInModel,
} from "../../e2e/support/stand-in-model.ts";
import { deferred } from "../core/abort.ts";
import { actionTable } from "../core/actions.ts";
import { Fault } from "../core/errors.ts";
import { endpointSchema, type Endpoint } from "../core/profile.ts";
import { stallMs, type ModelIo } from "./ask.ts";
import { decide, type Situation } from "./decide.ts";

const apiKey = "sk-test-0123456789";
const tap = { action: "tap", x: 214, y: 637 } as const;
const tapText = JSON.stringify(tap);
const tapChunk = chatChunk({ content: tapText });
const never = new Promise<never>(() => undefined);

/** White, with a large and a small blue patch and a long blue line. */
function picture() {
  const [width, height] = [200, 400];
  const data = Buffer.alloc(width * height * 4, 255);
  for (const [left, top, right, bottom] of [
    [120, 80, 180, 120],
    [10, 300, 30, 320],
    [0, 360, 200, 364],
  ] as const) {
    for (let y = top; y < bottom; y++)
      data.fill(Buffer.from("1a73e8ff", "hex"), (y * width + left) * 4, (y * width + right) * 4);
  }
  return {
    width,
    height,
    dataUrl: `data:image/jpeg;base64,${encode({ width, height, data }, 70).data.toString("base64")}`,
  };
}

const start: Situation = {
  task: "Turn off Wi-Fi",
  successCriteria: ["The switch is off"],
  history: [],
  screen: { image: picture(), facts: ["In front: com.android.settings"] },
};

let model: StandInModel;

beforeEach(async () => {
  model = await startStandInModel({ apiKey });
});

afterEach(async () => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  await model.close();
});

function run(changes: Partial<Endpoint> = {}, io: Partial<ModelIo> = {}, situation = start) {
  const endpoint = v.parse(endpointSchema, { baseUrl: model.baseUrl, model: "eyes", apiKey, ...changes });
  return decide(endpoint, situation, { fetch, signal: new AbortController().signal, onText: vi.fn(), ...io });
}

async function faultOf(work: Promise<unknown>) {
  const error = await work.catch((error: unknown) => error);
  expect(error).toBeInstanceOf(Fault);
  const report = (error as Fault).toJSON();
  expect(JSON.stringify(report)).not.toContain("sk-test");
  return report;
}

describe("the request", () => {
  test("has the task and the facts, then the screenshot, and streams its reply", async () => {
    const reply = { thought: "It is there.", ...tap };
    model.answerWith(() => reply);
    const onText = vi.fn();
    const decision = await run(
      { baseUrl: `${model.baseUrl}/chat/completions?v=1`, apiKey: `Bearer ${apiKey} ` },
      { onText },
    );

    expect(decision).toEqual({ action: tap, rationale: { thought: "It is there." } });
    expect(onText).toHaveBeenLastCalledWith(JSON.stringify(reply));
    const { url, body, text } = model.requests[0]!;
    expect(url).toBe("/v1/chat/completions?v=1");
    expect(Object.keys(body)).toEqual(["model", "stream", "messages"]);
    expect(body.messages[1]!.content).toMatchObject([{ type: "text" }, { type: "image_url" }]);
    expect(text).toMatch(/Turn off Wi-Fi.*The switch is off.*In front: com.android.settings/s);
    for (const { name } of actionTable) expect(body.messages[0]!.content).toContain(`- ${name}(`);
  });

  test("has no authorization header without a key", async () => {
    const open = await startStandInModel();
    onTestFinished(() => open.close());
    open.answerWith(() => tap);
    await run({ baseUrl: open.baseUrl, apiKey: " " });
    expect(open.requests[0]!.headers).not.toHaveProperty("authorization");
  });

  test("carries a picture in which the target can be found", async () => {
    model.answerWith(({ jpeg }) => ({ action: "tap", ...findColour(jpeg, "#1a73e8") }));
    expect((await run()).action).toEqual({
      action: "tap",
      x: expect.closeTo(750, -1),
      y: expect.closeTo(250, -1),
    });
    expect(findColour(model.requests[0]!.jpeg, "#d93025")).toBeUndefined();
  });

  test("keeps its system prompt and a bounded size in a long run", async () => {
    model.answerWith(() => tap);
    const long = "word ".repeat(500);
    const history = Array.from({ length: 500 }, (_, index) => ({
      index: index + 1,
      action: { action: "type", text: long } as const,
      rationale: { thought: long, target: long },
      result: long,
    }));
    await run();
    await run({}, {}, { ...start, history });
    const [first, last] = model.requests;
    expect(last!.body.messages[0]).toEqual(first!.body.messages[0]);
    expect(last!.text).toContain("\n500. ");
    expect(last!.text.length).toBeLessThan(40_000);
  });

  test("speaks in pixels throughout to a model that does", async () => {
    model.answerWith(() => ({ action: "tap", x: 199, y: 100 }));
    const history = [{ index: 1, action: { ...tap, x: 999, y: 999 }, rationale: {}, result: "No effect." }];
    const { action } = await run({ coordinates: "pixels" }, {}, { ...start, history });
    expect(action).toEqual({ action: "tap", x: 999, y: 250 });
    expect(model.requests[0]!.text).toMatch(/"x":199,"y":399.*No effect.*200 by 400 pixels/s);
  });
});

describe("an answer is read", () => {
  const plain = (message: object) => ({ error: null, choices: [{ message, finish_reason: "stop" }] });
  const event = (data: object) => `data: ${JSON.stringify(data)}`;
  const thinking = Array.from({ length: 3000 }, () => ({
    ...chatChunk({ reasoning: "so" }),
    id: "x".repeat(800),
  }));

  test.each<[string, RawReply]>([
    ["as one JSON body", RawReply.json(plain({ content: tapText }))],
    ["as content parts", RawReply.json(plain({ content: [{ type: "text", text: tapText }] }))],
    [
      "as a tool call",
      RawReply.json(plain({ content: null, tool_calls: [{ function: { arguments: tapText } }] })),
    ],
    [
      "as JSON labelled as a stream",
      new RawReply(JSON.stringify(plain({ content: tapText }), null, 2), {
        contentType: "text/event-stream",
      }),
    ],
    [
      "as a stream labelled as JSON",
      new RawReply(`: busy\r\n\r\n${event(tapChunk)}\r\n\r\n${event(chatChunk({}, "stop"))}`),
    ],
    ["with usage, and left open", RawReply.events([tapChunk, { choices: [], usage: {} }, "[DONE]"], "hang")],
    ["after thinking whose wrapping is over 2 MB", RawReply.events([...thinking, tapChunk, "[DONE]"])],
  ])("%s", async (_, reply) => {
    model.answerWith(() => reply);
    expect((await run()).action).toEqual(tap);
  });

  test("when its characters are split between packets", async () => {
    const action = { action: "type", text: "你好 👋" };
    const bytes = Buffer.from(`${event(chatChunk({ content: JSON.stringify(action) }, "stop"))}\n\n`);
    model.answerWith(() => new RawReply([...bytes].map((byte) => Uint8Array.of(byte))));
    expect((await run()).action).toEqual(action);
  });
});

describe("an unusable reply", () => {
  test("goes back to the model with the reason", async () => {
    model.answerWith(() => (model.requests.length < 3 ? { ...tap, y: 1730 } : tap));
    expect((await run()).action).toEqual(tap);
    expect(model.requests[2]!.text).toMatch(/y must be a whole number from 0 to 999.*1730/s);
  });

  test.each([
    ["prose", "All done!", "no JSON object"],
    ["an echo of the key", { ...tap, [apiKey]: 1 }, "••• is not a known field"],
    ["at the token limit", RawReply.events([tapChunk, chatChunk({}, "length"), "[DONE]"]), "token limit"],
    [
      "only reasoning",
      RawReply.events([chatChunk({ reasoning_content: tapText }, "stop")]),
      "no JSON object",
    ],
  ])("that is %s ends the step at the third time", async (_, reply, reason) => {
    model.answerWith(() => reply);
    expect(await faultOf(run())).toMatchObject({
      messageKey: "model.unusable",
      message: expect.stringContaining(reason),
    });
    expect(model.requests).toHaveLength(3);
  });
});

describe("a fault names its cause", () => {
  const megabyte = "x".repeat(1_000_000);
  const first = `data: ${JSON.stringify(tapChunk)}\n\n`;

  test.each<[string, RawReply, string, string?]>([
    ["a wrong key under 400", RawReply.json([{ error: { message: "API key not valid." } }], 400), "key"],
    ["a wrong key under 200", RawReply.json({ error: { code: 401, message: "No auth" } }), "key", "No auth"],
    ["a wrong path under 200", RawReply.json({ error: "Unexpected endpoint or method." }), "notFound"],
    ["a rate limit", RawReply.json({ detail: "Slow down" }, 429), "failed", "HTTP 429: Slow down"],
    ["a proxy's page", new RawReply("<html>Oops</html>", { status: 502 }), "failed", "HTTP 502. "],
    [
      "a key where the text is cut",
      new RawReply(`${"x".repeat(290)}${apiKey}`, { status: 500 }),
      "failed",
      "•••",
    ],
    [
      "an error in an event",
      RawReply.events([tapChunk, { error: { message: `Bad ${apiKey}` } }]),
      "failed",
      "Bad •••",
    ],
    [
      "an error in a choice",
      RawReply.events([{ choices: [{ error: { message: "Gone" } }] }]),
      "failed",
      "Gone",
    ],
    ["an error event", new RawReply([first, "event: error\ndata: Busy\n\n"]), "failed", "Busy"],
    ["an error line", new RawReply([first, 'error: {"message":"Full"}\n\n']), "failed", "Full"],
    ["bare JSON in a stream", new RawReply([first, '{"error":"Crashed"}']), "failed", "Crashed"],
    ["a content filter", RawReply.events([tapChunk, chatChunk({}, "content_filter")]), "refused"],
    ["a refusal", RawReply.events([chatChunk({ refusal: "No" }, "stop")]), "refused"],
    ["a web page", new RawReply("<!doctype html>", { contentType: "text/html" }), "notAnApi"],
    ["another API", RawReply.json({ status: "ok" }), "notAnApi"],
    ["a stream without its end", RawReply.events([tapChunk]), "cutOff"],
    ["a broken connection", RawReply.events([tapChunk], "drop"), "cutOff"],
    ["a damaged event", RawReply.events([tapChunk, '{"choi', "[DONE]"]), "cutOff"],
    ["an unreadable choice", RawReply.events([chatChunk({ content: 7 }), tapChunk, "[DONE]"]), "cutOff"],
    ["half a body", new RawReply('{"choices":[', { ending: "drop" }), "cutOff"],
    ["a huge body", new RawReply([megabyte, megabyte, megabyte], { ending: "hang" }), "tooLarge"],
    ["a huge stream", RawReply.events(Array(3).fill(chatChunk({ content: megabyte })), "hang"), "tooLarge"],
  ])("%s", async (_, reply, key, detail = "") => {
    model.answerWith(() => reply);
    expect(await faultOf(run())).toMatchObject({
      messageKey: `model.${key}`,
      message: expect.stringContaining(detail),
    });
    expect(model.requests).toHaveLength(1);
  });

  test("a wrong key, which the server echoes", async () => {
    expect(await faultOf(run({ apiKey: "sk-test-wrong" }))).toMatchObject({
      code: "model_unauthorized",
      message: expect.stringContaining("Incorrect API key provided: •••"),
    });
  });

  test("a URL without /v1", async () => {
    const { messageKey } = await faultOf(run({ baseUrl: new URL(model.baseUrl).origin }));
    expect(messageKey).toBe("model.notFound");
  });

  test("a server that has stopped", async () => {
    await model.close();
    expect((await faultOf(run())).messageKey).toBe("model.unreachable");
  });

  test("a server without CORS", async () => {
    const closed = await startStandInModel({ cors: false });
    onTestFinished(() => closed.close());
    vi.stubGlobal("location", { origin: "https://tapline.example" });
    // Node does not enforce CORS, so this adds a browser's two rules to its fetch.
    const browserFetch = vi.fn<typeof fetch>(async (url, init) => {
      const response = await fetch(url, init);
      if (init?.mode === "no-cors") return Object.defineProperty(new Response(), "type", { value: "opaque" });
      if (!response.headers.has("access-control-allow-origin")) throw new TypeError("Failed to fetch");
      return response;
    });
    expect(await faultOf(run({ baseUrl: closed.baseUrl }, { fetch: browserFetch }))).toMatchObject({
      messageKey: "model.cors",
      params: { page: "https://tapline.example" },
    });
    expect(JSON.stringify(browserFetch.mock.lastCall)).not.toContain(apiKey);
  });
});

describe.each(["before its answer", "in mid-stream"])("a server that goes silent %s", (when) => {
  async function goSilent(signal: AbortSignal) {
    const silent = deferred();
    model.answerWith(() => {
      if (when === "in mid-stream") return RawReply.events([tapChunk], "hang");
      silent.resolve();
      return never;
    });
    const decision = run({}, { signal, onText: () => setImmediate(silent.resolve) });
    await silent.promise;
    return { decision };
  }

  test("is given up on, and hung up on", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    const { decision } = await goSilent(new AbortController().signal);
    vi.advanceTimersByTime(stallMs);
    expect((await faultOf(decision)).messageKey).toBe("model.stalled");
    await model.requests[0]!.aborted;
  });

  test("can be stopped, with the signal's reason", async () => {
    const stop = new AbortController();
    const { decision } = await goSilent(stop.signal);
    const reason = new Error("Stopped");
    stop.abort(reason);
    await expect(decision).rejects.toBe(reason);
    await model.requests[0]!.aborted;
  });
});
