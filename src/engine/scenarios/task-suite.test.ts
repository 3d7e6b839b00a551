import { expect, test, vi } from "vitest";
import { deferred } from "../../core/async/abort.ts";
import { bootPhone } from "../../demo/boot.ts";
import { remotePhone, type RemotePhone } from "../../demo/testing/remote-phone.ts";
import { drawTasks } from "../../eval/suite.ts";
import { dumpDatabase } from "../../store/testing/database-dump.ts";
import { createDemoEngine, eventually } from "../testing/demo-engine.ts";
import { play } from "../testing/play.ts";
import { endpointOf } from "../testing/runs.ts";

/** The suite starts a worker for each phone. This runs the phone in place, and resolves with the first. */
function stubPhoneWorker() {
  const started = deferred<RemotePhone>();
  vi.stubGlobal("Worker", function (_: URL, { name }: { name: string }) {
    const { port1, port2 } = new MessageChannel();
    const control = bootPhone(name, port2);
    started.resolve(remotePhone((method, args) => Promise.resolve(Reflect.get(control, method)(...args))));
    const post = port1.postMessage.bind(port1);
    return Object.assign(port1, {
      // A port that is transferred must not be copied.
      postMessage: (data: unknown, transfer?: unknown[]) =>
        transfer ? port2.dispatchEvent(Object.assign(new Event("message"), { data })) : post(data),
      terminate: () => control.unplug(),
    });
  });
  return started.promise;
}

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
