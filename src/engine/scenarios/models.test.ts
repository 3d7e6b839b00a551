import { decode } from "jpeg-js";
import { expect, test } from "vitest";
import { landmarks, mainTask, turnOffWifiByColour } from "../../../e2e/support/main-job.ts";
import {
  findColour,
  isFinalCheck,
  ModelReply,
  RawReply,
  type StandInRequest,
} from "../../../e2e/support/stand-in-model.ts";
import type { Point } from "../../core/geometry.ts";
import type { Profile } from "../../demo/profile.ts";
import { createDemoEngine } from "../testing/demo-engine.ts";

const json = {
  tap: (point: Point) => JSON.stringify({ action: "tap", ...point }),
  finish: { action: "finish", outcome: "completed", summary: "Off." },
  check: "met: The switch is off.",
};
const toolCall = (call: object) =>
  `<tool_call>\n${JSON.stringify({ name: "mobile_use", arguments: call })}\n</tool_call>`;

const speakers = [
  { model: { protocol: "chat" }, ...json },
  { model: { protocol: "responses" }, ...json },
  { model: { protocol: "anthropic", coordinates: "pixels" }, ...json },
  {
    model: { axisOrder: "yx" },
    tap: ({ x, y }: Point) =>
      `\`\`\`json\n{"action":"tap","box_2d":[${y - 9},${x - 9},${y + 9},${x + 9}]}\n\`\`\``,
    finish: json.finish,
    check: "**Met**",
  },
  {
    model: { dialect: "autoglm" },
    tap: ({ x, y }: Point) => `<think>There.</think><answer>do(action="Tap", element=[${x},${y}])</answer>`,
    finish: '<think>Done.</think><answer>finish(message="Off.")</answer>',
    check: '<think>It is off.</think><answer>finish(message="met: The switch is off.")</answer>',
  },
  {
    model: { dialect: "ui-tars", coordinates: "pixels" },
    tap: ({ x, y }: Point) => `Thought: There.\nAction: click(point='<point>${x} ${y}</point>')`,
    finish: "Thought: Done.\nAction: finished(content='Off.')",
    check: "Thought: It is off.\nAction: finished(content='met')",
  },
  {
    model: { dialect: "mobile-use" },
    tap: ({ x, y }: Point) => toolCall({ action: "click", coordinate: [x, y] }),
    finish: toolCall({ action: "terminate", status: "success" }),
    check: toolCall({ action: "answer", text: "met" }),
  },
  {
    model: { dialect: "glm-v" },
    tap: ({ x, y }: Point) =>
      `Memory: none\nReason: There.\nAction: {"action_type":"click","box_2d":[[${x - 9},${y - 9},${x + 9},${y + 9}]]}`,
    finish: 'Memory: none\nReason: Done.\nAction: {"action_type":"status","goal_status":"complete"}',
    check: "<|begin_of_box|>met<|end_of_box|>",
  },
] as const;

/** Each request tells of every earlier tap that worked, in its own layout. */
const nextLandmark = ({ text }: StandInRequest) => landmarks[text.split("The screen changed").length - 1];

for (const speaker of speakers) {
  test(`the main job is done by a model with ${JSON.stringify(speaker.model)}`, async () => {
    const { script, model, connectDemo } = createDemoEngine();
    const { deviceId, control } = await connectDemo();
    model.answerWith((request) => {
      if (isFinalCheck(request)) return speaker.check;
      const landmark = nextLandmark(request);
      if (!landmark) return speaker.finish;
      const { x, y } = findColour(request.jpeg, landmark[1])!;
      const { width, height } =
        "coordinates" in speaker.model ? decode(request.jpeg) : { width: 1000, height: 1000 };
      const point = { x: Math.round((x * width) / 1000), y: Math.round((y * height) / 1000) };
      return new ModelReply(speaker.tap(point), { reasoning: `I see ${landmark[0]}.` });
    });
    const endpoint = { baseUrl: model.baseUrl, model: "stand-in", ...speaker.model };
    const run = await script.call("run_task", { deviceIds: [deviceId], task: mainTask, model: endpoint });

    expect(run).toMatchObject({ outcome: "completed", usage: { requests: model.requests.length } });
    expect((await control.state()).settings.wifi).toBe(false);
    expect(run.steps).toHaveLength(5);
    expect(run.steps[0]).toMatchObject({
      rationale: { reasoning: "I see Settings." },
      usage: { estimated: false },
    });
    const spoken = new Set(model.requests.map(({ protocol }) => protocol));
    expect([...spoken]).toEqual(["protocol" in speaker.model ? speaker.model.protocol : "chat"]);
  });
}

test("a text-only model does the main job from element lists, and is sent no picture", async () => {
  const { script, model, connectDemo } = createDemoEngine();
  const { deviceId, control } = await connectDemo();
  model.answerWith((request) => {
    const label = nextLandmark(request)?.[0];
    if (!label) return json.finish;
    const rows = Array.from(request.text.matchAll(/^(e\d+) (?:button|switch) "(.*?)"/gm));
    return { action: "tap", element: rows.find((row) => row[2] === label)?.[1] };
  });
  const endpoint = { baseUrl: model.baseUrl, model: "stand-in", textOnly: true };
  const run = await script.call("run_task", { deviceIds: [deviceId], task: mainTask, model: endpoint });
  expect(run.outcome).toBe("completed");
  expect((await control.state()).settings.wifi).toBe(false);
  expect(model.requests.map(({ jpeg }) => jpeg.length)).toEqual(model.requests.map(() => 0));
});

test("with no tree, a text-only model needs a vision profile to locate its target", async () => {
  const { person, addModel, script, model, connectDemo } = createDemoEngine();
  const { deviceId, control } = await connectDemo({ dump: "nullRoot" });
  const eyes = addModel();
  eyes.answerWith(({ jpeg }) => ({ action: "tap", ...findColour(jpeg, landmarks[0][1]) }));
  model.answerWith(({ text }) =>
    text.includes("The screen changed") ? json.finish : { action: "tap", target: "the grey gear" },
  );
  const blind = { baseUrl: model.baseUrl, model: "stand-in", textOnly: true };
  const task = { deviceIds: [deviceId], task: "Open Settings" };
  expect(await script.call("run_task", { ...task, model: blind })).toMatchObject({
    outcome: "failed",
    error: { code: "image_delivery_unavailable" },
  });
  expect(await control.inputLog()).toEqual([]);

  // With no tree the target is unknown, and the vision model is asked about it.
  eyes.onSecondLook(() => "harmless");
  const locator = "eyes";
  await person.call("save_profile", { name: locator, baseUrl: eyes.baseUrl, model: "m" });
  expect(await script.call("run_task", { ...task, model: { ...blind, locator } })).toMatchObject({
    outcome: "completed",
  });
  expect((await control.state()).foreground.package).toBe("com.android.settings");
  expect(eyes.requests[0]?.text).toContain("the grey gear");
});

test("a passing overload is retried, and a script's own endpoint fails rather than waits", async () => {
  const { script, model, connectDemo } = createDemoEngine();
  const { deviceId } = await connectDemo();
  const task = {
    deviceIds: [deviceId],
    task: "Nothing",
    model: { baseUrl: model.baseUrl, model: "stand-in" },
  };
  model.answerWith(() =>
    model.requests.length === 1 ? RawReply.json({ error: { message: "Overloaded" } }, 503) : json.finish,
  );
  expect(await script.call("run_task", task)).toMatchObject({ outcome: "completed" });

  model.answerWith(() => RawReply.json({ error: { message: "Insufficient Balance" } }, 402));
  expect(await script.call("run_task", task)).toMatchObject({
    outcome: "failed",
    error: { code: "model_no_credit" },
  });
  expect(model.requests).toHaveLength(4);
});

const kinds: { name: string; profile: Partial<Profile>; rotation?: 1 | 3 }[] = [
  { name: "on old Android with no shell v2", profile: { apiLevel: 23, shellV2: false } },
  { name: "in landscape", profile: {}, rotation: 1 },
  {
    name: "on a foldable with a size override",
    profile: { foldable: true, sizeOverride: { width: 225, height: 500 } },
  },
  { name: "on the fallback", profile: { scrcpy: "crashesAtStart" } },
  {
    name: "on old Android on the fallback",
    profile: { scrcpy: "crashesAtStart", apiLevel: 23, shellV2: false },
  },
  {
    name: "in landscape on the fallback, with a size override",
    profile: { scrcpy: "crashesAtStart", sizeOverride: { width: 225, height: 500 } },
    rotation: 3,
  },
  { name: "on a foldable on the fallback", profile: { scrcpy: "crashesAtStart", foldable: true } },
];

for (const { name, profile, rotation } of kinds) {
  test(`the main job runs ${name}`, async () => {
    const { script, model, connectDemo } = createDemoEngine();
    const { deviceId, control } = await connectDemo(profile, rotation);
    await script.expectDevice({ capture: profile.scrcpy ? "screencap" : "video" });

    turnOffWifiByColour(model);
    const endpoint = { baseUrl: model.baseUrl, model: "stand-in" };
    const run = await script.call("run_task", { deviceIds: [deviceId], task: mainTask, model: endpoint });
    expect(run.outcome).toBe("completed");

    expect((await control.state()).settings.wifi).toBe(false);
    const touches = (await control.inputLog()).filter(({ type }) => type === "down");
    expect(touches.map(({ source }) => source)).toEqual(Array(4).fill(profile.scrcpy ? "input" : "scrcpy"));
    expect(model.requests.at(-1)?.text).toContain("In front: com.android.settings");
  });
}
