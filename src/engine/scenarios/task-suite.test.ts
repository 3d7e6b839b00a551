import { expect, test } from "vitest";
import { deferred } from "../../core/async/abort.ts";
import { drawTasks } from "../../eval/suite.ts";
import { dumpDatabase } from "../../store/testing/database-dump.ts";
import { createDemoEngine, eventually } from "../testing/demo-engine.ts";
import { stubPhoneWorker } from "../testing/phone-worker.ts";
import { play } from "../testing/play.ts";
import { endpointOf } from "../testing/runs.ts";

test("the suite's approvals and the person's never meet", async () => {
  const { script, model, connectDemo, nextApproval, answer } = createDemoEngine();
  const suitePhone = stubPhoneWorker();
  const { deviceId, touchCount } = await connectDemo();
  const { sessionId } = await script.call("open_session", {
    deviceIds: [deviceId],
    objective: "Mine",
    askEveryStep: true,
  });
  const { observationId } = await script.call("observe", { sessionId });
  const denial = script.refusal("act", {
    sessionId,
    observationId,
    action: { action: "tap", x: 500, y: 300 },
  });
  const { approvalId } = await nextApproval();

  const request = { model: endpointOf(model), seed: 1, only: ["canvas"] };
  const text = /“(.+)”/.exec(drawTasks(request.seed, request.only)[0]!.prompt)![1];
  const checked = deferred<object>();
  await script.refusal("start_profile_eval", request);
  await script.refusal("start_eval", { ...request, model: { ...request.model, locator: "saved" } });
  let report = await script.call("start_eval", request);
  play(model, await suitePhone, [() => checked.promise, "Say something", { action: "type", text }, "Send"]);
  await eventually(() => expect(model.requests).not.toEqual([]));
  expect((await script.refusal("start_eval", request)).messageKey).toBe("eval.running");
  expect(await script.call("devices", {})).toMatchObject([{ deviceId }]);
  checked.resolve({ action: "open_app", app: "Sketch" });
  while (report.status === "running")
    report = (await script.call("eval_report", { after: report.revision }))!;

  expect(report.results).toMatchObject([{ success: true }]);
  const { steps } = await script.call("get_session", { sessionId: report.results[0]!.sessionId });
  expect(steps.flatMap(({ clearances }) => clearances.map((each) => each.answer))).toContain("approved");
  await answer("Deny", { approvalId });
  expect((await denial).code).toBe("approval_denied");
  expect(await touchCount()).toBe(0);
  const preferences = JSON.stringify((await dumpDatabase()).stores.preferences);
  expect(preferences).toContain("DEMO0001");
  expect(preferences).not.toContain("SUITE");
});

test.for([
  ["completed", 2, "Sent to"],
  ["blocked", 1, "No data was returned"],
] as const)(
  "a first task that is %s makes %i sessions, which are judged as one",
  async ([outcome, count, finding]) => {
    const { script, model } = createDemoEngine();
    void stubPhoneWorker();
    const [task] = drawTasks(1, ["follow_up"]);
    const data = outcome === "completed" ? task!.data : undefined;
    model.answerWith(() => ({ action: "finish", outcome, summary: "Done.", data }));
    await script.call("start_eval", { model: endpointOf(model), seed: 1, only: ["follow_up"] });
    const { results } = (await script.call("eval_report", { after: Number.MAX_SAFE_INTEGER }))!;

    const asked = [task!.prompt, task!.followUp].slice(0, count);
    expect(results).toMatchObject([{ success: false, outcome, steps: count, task: asked.join("\n") }]);
    expect(results[0]!.findings).toHaveLength(3 - count);
    expect(results[0]!.findings.at(-1)!.detail).toContain(finding);
    expect(model.requests[0]!.text).toContain(JSON.stringify(task!.output));
    const { follows } = await script.call("get_session", { sessionId: results[0]!.sessionId });
    expect(follows !== undefined).toBe(count === 2);
  },
);
