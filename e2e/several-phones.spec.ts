import jpeg from "jpeg-js";
import { button, expect, sessionStatus, steps as stepList, test } from "./support/fixtures.ts";
import { answer, finish, importFlow } from "./support/flows.ts";
import { startTask } from "./support/main-job.ts";

const tiny = { width: 360, height: 800 };

test("a model reads a code on one phone and sends it from the other", async ({
  page,
  script,
  model,
  connectDemo,
}) => {
  const a = await connectDemo(tiny);
  const b = await connectDemo({ width: 400, height: 800 }, undefined, 2);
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
  const endpoint = { baseUrl: model.baseUrl, model: "stand-in" };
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
  await answer(page, "Approve", "Send");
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

test("a script names the phone of each call, and needs evidence from each", async ({
  page,
  script,
  connectDemo,
}) => {
  const phones = [await connectDemo(tiny), await connectDemo(tiny, undefined, 2)] as const;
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
  await expect.poll(ownersAndDisplays).toEqual([
    ["video", "script"],
    ["offline", undefined],
  ]);
  await act(a, afterA);
  await phones[1].control.plug();
  await expect.poll(ownersAndDisplays).toEqual([
    ["video", "script"],
    ["video", undefined],
  ]);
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
  await button(page, "Resume").click();
  await expect.poll(async () => (await script.call("status", { sessionId })).session?.status).toBe("running");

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

test("the task form starts one task across the ticked phones, and each step names its own", async ({
  page,
  model,
  connectDemo,
}) => {
  await connectDemo(tiny);
  const second = await connectDemo(tiny, undefined, 2);
  const opening = { phone: "Demo Phone (2)", action: "open_app", app: "com.example.notes" };
  model.answerWith(({ text }) => (text.includes("No steps so far") ? opening : finish));
  for (const box of await page.getByRole("group", { name: "Phones" }).getByRole("checkbox").all())
    await box.check();
  await page.getByLabel("One task across these phones").check();
  await startTask(page, model, "Open Notes on the second phone");
  await expect(sessionStatus(page)).toHaveText("Completed");
  await expect(stepList(page).first()).toContainText("Demo Phone (2)");
  expect(model.requests[0]?.jpegs).toHaveLength(2);
  expect((await second.control.state()).foreground.package).toBe("com.example.notes");
});

test("the results of a side-by-side run outlast its sessions", async ({ page, connectDemo }) => {
  for (const number of [1, 2])
    await connectDemo({ width: 216, height: 480, transitionMs: 0 }, undefined, number);
  await importFlow(page, "back.yaml", "appId: com.android.settings\n---\n- back\n");
  const boxes = page.getByRole("group", { name: "Phones", exact: true }).getByRole("checkbox");
  await expect(boxes).toHaveCount(2);
  for (const box of await boxes.all()) await box.check();
  await page.getByRole("region", { name: "Run" }).getByRole("button", { name: /run/i }).click();
  await expect(page.getByText("2 of 2 completed")).toBeVisible();

  await page.getByRole("navigation").getByRole("link", { name: "History" }).click();
  await page.getByLabel("Select all on this page").check();
  await button(page, "Delete selected").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.getByText("No sessions yet")).toBeVisible();
  await page.goBack();
  await expect(page.locator("tbody tr")).toHaveText(
    Array<RegExp>(2).fill(/Completed.*The session was deleted/),
  );
  await expect(page.getByText("2 of 2 completed")).toBeVisible();
});
