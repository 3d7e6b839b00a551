import { encode } from "jpeg-js";
import * as v from "valibot";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import {
  findColour,
  ModelReply,
  RawReply,
  startStandInModel,
  type StandInModel,
} from "../../e2e/support/stand-in-model.ts";
import { actionTable } from "../core/actions.ts";
import { endpointSchema, type Endpoint } from "../core/records/profile.ts";
import type { ModelIo } from "./client/ask.ts";
import { decide, type Situation } from "./decide.ts";
import { apiKey, errorOf } from "./testing/wire.ts";

const tap = { action: "tap", x: 214, y: 637 } as const;
const tapText = JSON.stringify(tap);

/** White, with a large and a small blue patch and a long blue line. */
function picture() {
  const width = 200;
  const height = 400;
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
  await model.close();
});

function run(changes: Partial<Endpoint> = {}, io: Partial<ModelIo> = {}, situation = start) {
  const endpoint = v.parse(endpointSchema, { baseUrl: model.baseUrl, model: "vision", apiKey, ...changes });
  return decide(endpoint, situation, {
    fetch,
    signal: new AbortController().signal,
    onProgress: vi.fn(),
    onUsage: vi.fn(),
    ...io,
  });
}

describe("the request", () => {
  test("has the task and the facts, then the screenshot, and streams its reply", async () => {
    const reply = { thought: "It is there.", ...tap };
    model.answerWith(() => reply);
    const onProgress = vi.fn();
    const decision = await run(
      { baseUrl: `${model.baseUrl}/chat/completions?v=1`, apiKey: `Bearer ${apiKey} ` },
      { onProgress },
    );

    expect(decision).toEqual({ action: tap, rationale: { thought: "It is there." } });
    expect(onProgress).toHaveBeenLastCalledWith({ text: JSON.stringify(reply), reasoning: "" });
    const { url, body, text } = model.requests[0]!;
    expect(url).toBe("/v1/chat/completions?v=1");
    expect(body.messages[1]!.content).toMatchObject([{ type: "text" }, { type: "image_url" }]);
    expect(text).toMatch(/Turn off Wi-Fi.*The switch is off.*In front: com.android.settings/s);
    for (const { name } of actionTable) expect(body.messages[0]!.content).toContain(`- ${name}(`);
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

describe("an answer that came only as reasoning", () => {
  const message = { role: "assistant", content: "", reasoning_content: tapText };

  test.each([
    ["in one body", RawReply.json({ choices: [{ index: 0, finish_reason: "stop", message }] })],
    ["in a stream", new ModelReply("\n", { reasoning: `It is there.\n${tapText}` })],
  ])("is taken %s", async (_, reply) => {
    model.answerWith(() => reply);
    expect((await run()).action).toEqual(tap);
    expect(model.requests).toHaveLength(1);
  });

  test("is not taken at the token limit", async () => {
    model.answerWith(() => new ModelReply("", { reasoning: tapText, ending: "truncated" }));
    expect((await errorOf(run())).messageKey).toBe("model.truncated");
  });

  test.each(["responses", "anthropic"] as const)("is not taken from a summary in %s", async (protocol) => {
    model.answerWith(() => new ModelReply("", { reasoning: tapText }));
    expect((await errorOf(run({ protocol }))).messageKey).toBe("model.unusable");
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
    [
      "prose beside an action in its reasoning",
      new ModelReply("Hm.", { reasoning: tapText }),
      "no JSON object",
    ],
    [
      "reasoning with two actions",
      new ModelReply("", { reasoning: tapText + tapText.replace("214", "9") }),
      "more than one",
    ],
    [
      "reasoning with no stated end",
      RawReply.json({ choices: [{ message: { reasoning_content: tapText } }] }),
      "no JSON object",
    ],
  ])("that is %s ends the step at the third time", async (_, reply, reason) => {
    model.answerWith(() => reply);
    expect(await errorOf(run())).toMatchObject({
      messageKey: "model.unusable",
      message: expect.stringContaining(reason),
    });
    expect(model.requests).toHaveLength(3);
  });

  test.each([
    [undefined, [0, 0.2, 0.2]],
    [{ temperature: 0 }, [0, 0, 0]],
  ])(
    "is asked for again with some sampling, unless the extra body is %j",
    async (extraBody, temperatures) => {
      model.answerWith(() => "Hm.");
      await errorOf(run({ dialect: "autoglm", extraBody }));
      expect(model.requests.map(({ body }) => body.temperature)).toEqual(temperatures);
    },
  );

  test("that loops up to the token limit is not blamed on the limit", async () => {
    model.answerWith(() => new ModelReply("I will tap it. ".repeat(200), { ending: "truncated" }));
    expect(await errorOf(run())).toMatchObject({ code: "model_error", messageKey: "model.looping" });
  });

  test("that the token limit cuts each time says how to raise it", async () => {
    model.answerWith(() => new ModelReply(tap, { ending: "truncated" }));
    expect((await errorOf(run())).messageKey).toBe("model.truncated");
    expect(model.requests).toHaveLength(3);
  });
});
