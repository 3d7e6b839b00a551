import jpeg from "jpeg-js";
import { expect, test } from "vitest";
import { createDemoEngine, eventually } from "../testing/demo-engine.ts";
import { finish } from "../testing/play.ts";
import { endpointOf } from "../testing/runs.ts";

test("a model reads a code on one phone and sends it from the other", async () => {
  const { script, model, connectDemo, answer } = createDemoEngine();
  const a = await connectDemo();
  const b = await connectDemo({ width: 320, height: 600 }, undefined, 2);
  const plan: [string, string | object][] = [
    ["A", { action: "open_app", app: "Messages" }],
    ["B", { action: "open_app", app: "Messages" }],
    ["B", "Landlord"],
    ["A", { action: "read_screen" }],
    ["B", { action: "type" }],
    ["B", "Send"],
  ];
  model.answerWith(async ({ text }) => {
    const [phone, step] = plan[text.match(/^\d+\. \{(?!.*Not sent)/gm)?.length ?? 0] ?? [undefined, finish];
    if (typeof step === "string") return { phone, action: "tap", ...(await b.pointOf(step)) };
    const typing = "action" in step &&
      step.action === "type" && {
        text: /code is (\d+)/.exec(text)?.[1],
        ...(await b.pointOf("Text message")),
      };
    return { phone, ...step, ...typing };
  });
  const deviceIds = [a.deviceId, b.deviceId];
  const endpoint = endpointOf(model);
  const task = { deviceIds, task: "Send the pick-up code on A to the landlord from B" };
  expect(
    (await script.refusal("run_task", { ...task, model: { ...endpoint, dialect: "autoglm" } })).message,
  ).toContain("json dialect");

  // Together the phones need more than this, and neither does alone.
  const running = script.call("run_task", {
    ...task,
    model: endpoint,
    limits: { maxOperations: 5, maxSteps: 6 },
  });
  await answer("Approve", { label: "Send" });
  const { outcome, steps, spent } = await running;
  expect([outcome, spent.operationsOn]).toEqual(["completed", { [a.deviceId]: 1, [b.deviceId]: 5 }]);
  expect(steps.slice(0, 4).map(({ deviceId }) => deviceId)).toEqual([
    a.deviceId,
    b.deviceId,
    b.deviceId,
    a.deviceId,
  ]);
  expect(JSON.stringify((await b.control.state()).conversations)).toContain('{"from":"me","text":"482913"}');
  expect(await a.touchCount()).toBe(0);
  const finalCheck = model.requests.at(-1)!;
  expect(finalCheck.text).toContain("Final check");
  const [widthOfA = 0, widthOfB = 0] = finalCheck.jpegs.map((picture) => jpeg.decode(picture).width);
  expect([widthOfA > 0, widthOfB > widthOfA]).toEqual([true, true]);
});

test("a script names the phone of each call, and needs evidence from each", async () => {
  const { script, person, connectDemo } = createDemoEngine();
  const phones = [await connectDemo(), await connectDemo({}, undefined, 2)] as const;
  const [a, b] = phones.map(({ deviceId }) => deviceId) as [string, string];
  for (const deviceIds of [[], [a, a], [a, b, "c", "d", "e"]])
    expect((await script.refusal("open_session", { deviceIds, objective: "Both" })).code).toBe(
      "invalid_arguments",
    );
  const { sessionId } = await script.call("open_session", { deviceIds: [a, b], objective: "Both" });
  const look = async (deviceId: string) =>
    (await script.call("observe", { sessionId, deviceId })).observationId;
  const action = { action: "open_app", app: "com.example.notes" } as const;
  const [onA, onB] = await Promise.all([look(a), look(b)]);
  const refusals = await Promise.all([
    script.refusal("observe", { sessionId }),
    script.refusal("act", { sessionId, observationId: onA, action }),
    script.refusal("act", { sessionId, deviceId: "demo:DEMO0003", observationId: onA, action }),
    script.refusal("act", { sessionId, deviceId: b, observationId: onA, action }),
  ]);
  expect(refusals.map(({ code }) => code)).toEqual([
    "invalid_arguments",
    "invalid_arguments",
    "invalid_arguments",
    "observation_required",
  ]);

  const act = async (deviceId: string, observationId: string) =>
    (await script.call("act", { sessionId, deviceId, observationId, action })).observation.observationId;
  const [afterA, afterB] = await Promise.all([act(a, onA), act(b, onB)]);
  expect((await script.call("get_session", { sessionId })).steps.map(({ index }) => index)).toEqual([1, 2]);

  await phones[1].control.unplug();
  const ownersAndDisplays = async () =>
    (await script.call("status", {})).phones.map(({ display, owner }) => [display, owner?.driver]);
  await eventually(async () =>
    expect(await ownersAndDisplays()).toEqual([
      ["video", "script"],
      ["offline", undefined],
    ]),
  );
  await act(a, afterA);
  await phones[1].control.plug();
  await eventually(async () =>
    expect(await ownersAndDisplays()).toEqual([
      ["video", "script"],
      ["video", undefined],
    ]),
  );
  expect((await script.refusal("act", { sessionId, deviceId: b, observationId: afterB, action })).code).toBe(
    "observation_required",
  );

  await script.call("request_help", { sessionId, reason: "code", message: "Enter the code" });
  const { session } = await script.call("status", { sessionId });
  expect(session).toMatchObject({
    status: "paused",
    pauseReason: { code: "human_required" },
    leaseLeftMs: 600_000,
  });
  expect(session?.budgetsLeft.phones).toEqual({
    [a]: { operations: 98, steps: null },
    [b]: { operations: 99, steps: null },
  });
  await person.call("resume", { sessionId });
  expect((await script.call("status", { sessionId })).session?.status).toBe("running");

  const evidence = [await look(a), await look(b)];
  const closing = (evidenceObservationIds: string[]) => ({
    sessionId,
    outcome: "completed" as const,
    evidenceObservationIds,
  });
  expect((await script.refusal("close_session", closing(evidence.slice(1)))).code).toBe(
    "observation_required",
  );
  expect(await script.call("close_session", closing(evidence))).toEqual({ outcome: "completed" });
});
