import * as v from "valibot";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import {
  chatChunk,
  RawReply,
  startStandInModel,
  type Reply,
  type StandInModel,
} from "../../e2e/support/stand-in-model.ts";
import { endpointSchema, type Endpoint } from "../core/records/profile.ts";
import { decide, type DecideIo } from "./decide.ts";
import { image, situationAfter, type DialectName } from "./dialects/testing/replies.ts";
import { locate } from "./locate.ts";

const point = { x: 20, y: 30 };
const tap = { action: "tap", ...point } as const;
const io = { fetch, signal: new AbortController().signal, onProgress: vi.fn(), onUsage: vi.fn() };

let model: StandInModel;

beforeEach(async () => {
  model = await startStandInModel();
});

afterEach(() => model.close());

function endpointWith(changes: Partial<Endpoint>) {
  return v.parse(endpointSchema, { baseUrl: model.baseUrl, model: "any", ...changes });
}

function answer(...replies: Reply[]) {
  model.answerWith(() => replies[model.requests.length - 1] ?? replies.at(-1)!);
}

function run(changes: Partial<Endpoint> = {}, more: Partial<DecideIo> = {}) {
  return decide(endpointWith(changes), situationAfter({ action: tap }), { ...io, ...more });
}

describe.each<[DialectName, string, string]>([
  ["json", JSON.stringify(tap), '{"action":"scroll","direction":"down","x":5,"y":5}'],
  ["autoglm", 'do(action="Tap", element=[20,30])', 'finish(message="Not here")'],
  ["ui-tars", "Action: click(point='(20,30)')", "Action: scroll(point='(5,5)', direction='down')"],
  ["mobile-use", '{"action":"click","coordinate":[20,30]}', '{"action":"terminate","status":"failure"}'],
  ["glm-v", '{"action_type":"click","box_2d":[[10,20,30,40]]}', '{"action_type":"navigate_back"}'],
])("in %s", (dialect, tapReply, elsewhere) => {
  test("an unusable reply goes back with the reason", async () => {
    answer(tapReply.slice(0, -1), tapReply);
    expect((await run({ dialect })).action).toEqual(tap);
    expect(model.requests[1]!.text).toMatch(/It changed.*could not be used.*stops before its end/s);
    expect(model.requests[1]!.jpeg.length).toBeGreaterThan(0);
  });

  test("prose is never success", async () => {
    answer("The task is finished.");
    await expect(run({ dialect })).rejects.toMatchObject({ key: "model.unusable" });
    expect(model.requests).toHaveLength(3);
  });

  test("the locator gives a point, or null", async () => {
    answer(tapReply, elsewhere);
    expect(await locate(endpointWith({ dialect }), image, "The red gear", io)).toEqual(point);
    expect(await locate(endpointWith({ dialect }), image, "The red gear", io)).toBeNull();
    expect(model.requests[0]!.text).toContain("The red gear");
  });
});

test("reasoning is kept, to 4,000 characters", async () => {
  const content = JSON.stringify(tap);
  answer(
    RawReply.events([chatChunk({ reasoning_content: "so ".repeat(2000) }), chatChunk({ content }, "stop")]),
  );
  expect((await run()).rationale.reasoning).toMatch(/^so .{3996}…$/);
});

test.each([
  ["model.truncated", "length"],
  ["model.unusable", "stop"],
])("the last attempt decides that the error is %s", async (key, lastEnding) => {
  const ending = (reason: string) => RawReply.events([chatChunk({ content: "{" }, reason)]);
  answer(ending("length"), ending("stop"), ending(lastEnding));
  await expect(run()).rejects.toMatchObject({ key });
});

test("a model that got no picture says so in the words that it was given", async () => {
  model.answerWith(
    ({ body }) => /do not guess\. Reply (\{.*?\})/.exec(body.messages[0]!.content as string)![1]!,
  );
  await expect(run()).rejects.toMatchObject({ key: "model.noImages", code: "image_delivery_unavailable" });
  expect(model.requests).toHaveLength(1);
});

describe("a text-only model", () => {
  const blind = { textOnly: true, dialect: "autoglm" } as const;
  const listed = { action: "tap", element: "e7" };
  const described = { action: "long_press", duration: 900, target: "The red gear" };

  test("is spoken to in json, with the elements and no picture or coordinates", async () => {
    answer({ ...listed, target: "Wi-Fi" });
    const finder = vi.fn();
    expect((await run(blind, { locate: finder })).action).toEqual(listed);
    expect(finder).not.toHaveBeenCalled();
    const { body, text } = model.requests[0]!;
    expect(text).toContain('e7 switch "Wi-Fi" on');
    expect(JSON.stringify(body)).not.toMatch(/image_url|screenshot|swipe|\b[xy]\b/);
  });

  test.each([tap, { action: "tap", point: [1, 2] }, { action: "swipe", x1: 1, y1: 2, x2: 3, y2: 4 }])(
    "may not guess %j",
    async (guess) => {
      answer(guess);
      await expect(run(blind, { locate: vi.fn() })).rejects.toMatchObject({ key: "model.needsEyes" });
      expect(model.requests).toHaveLength(3);
      expect(model.requests[1]!.text).toContain("coordinates are guesses");
    },
  );

  test("has a described target located", async () => {
    answer(described);
    const finder = vi.fn(() => Promise.resolve(point));
    expect(await run(blind, { locate: finder })).toEqual({
      action: { action: "long_press", duration: 900, ...point },
      rationale: { target: "The red gear" },
    });
    expect(finder.mock.calls).toEqual([["The red gear"]]);
  });

  test("is told when its target is not there", async () => {
    answer(described, listed);
    expect((await run(blind, { locate: () => Promise.resolve(null) })).action).toEqual(listed);
    expect(model.requests[1]!.text).toContain("is not on the screen");
  });

  test.each([
    { action: "tap" },
    { ...described, duration: 1 },
    '{"action":"tap","target":"One"} {"action":"tap","target":"Two"}',
  ])("costs no call of the locator with %j", async (reply) => {
    answer(reply);
    const finder = vi.fn();
    await expect(run(blind, { locate: finder })).rejects.toMatchObject({ key: "model.unusable" });
    expect(finder).not.toHaveBeenCalled();
  });

  test("needs a vision model for a described target when there is no locator", async () => {
    answer(described);
    await expect(run(blind)).rejects.toMatchObject({ key: "model.needsEyes" });
    expect(model.requests).toHaveLength(1);
  });

  test("cannot be the locator", async () => {
    await expect(locate(endpointWith(blind), image, "Gear", io)).rejects.toMatchObject({
      key: "model.needsEyes",
    });
    expect(model.requests).toHaveLength(0);
  });
});
