import { expect } from "vitest";
import type { Settings } from "../../core/settings.ts";
import type { Profile } from "../../demo/profile.ts";
import { testPackage, type View } from "../../demo/testing/test-app.ts";
import { createDemoEngine } from "./demo-engine.ts";
import type { TestDeps } from "./test-engine.ts";

export { testPackage, type View };

export interface FlowOptions {
  /** More lines for the flow's header. */
  header?: string;
  /** The workspace's other files, by path. The flow is `main.yaml`. */
  files?: Record<string, string>;
  env?: Record<string, string>;
  limits?: Partial<Settings>;
  allowOrigins?: string[];
}

export const flowOf = (steps: string, header = "", appId = testPackage) =>
  `appId: ${appId}\n${header}\n---\n${steps}\n`;

/**
 * Opens the test app on a demo phone that is marked as a test phone, and runs flows on it as suites of a workspace. The app
 * shows the views, or else its field. A dp is a pixel here.
 */
export async function onTestApp(views?: View[], profile: Partial<Profile> = {}, deps: TestDeps = {}) {
  const demo = createDemoEngine(deps);
  const { person } = demo;
  const app = demo.demoPhone().installTestApp();
  const fieldView: View = { field: app.field, at: [0, 40, 272, 200] };
  app.show(...(views ?? [fieldView]));
  const { deviceId, control } = await demo.connectDemo({ density: 160, transitionMs: 0, ...profile });
  // The tree reader is used once it has agreed with a dump, and a test's few views would not be enough to tell.
  const session = await demo.script.openSession(deviceId);
  await session.observe({ elements: true });
  await session.close();
  await control.open(testPackage);
  app.launches.length = 0;
  await person.call("mark_test_phone", { deviceId, apps: [testPackage, "com.example.notes"] });

  async function start(steps: string, { header, files, limits, ...request }: FlowOptions = {}) {
    const texts = Object.entries({ "main.yaml": flowOf(steps, header), ...files });
    const { workspaceId } = await person.call("open_workspace", {
      files: texts.map(([path, text]) => ({ path, text })),
    });
    const { suiteId } = await person.call("run_suite", {
      workspaceId,
      paths: ["main.yaml"],
      deviceIds: [deviceId],
      limits: { findLimitMs: 1000, optionalLimitMs: 500, reconnectWaitMs: 0, ...limits },
      wait: false,
      ...request,
    });
    return suiteId;
  }

  /** Waits for a suite's end, and gives its flow with the steps that were recorded and what its scripts logged. */
  async function ended(suiteId: string) {
    await demo.engine.suites.ended(suiteId);
    const flow = (await person.call("get_suite", { suiteId })).flows[0]!;
    const { sessionId } = flow;
    const steps = sessionId ? (await person.call("get_session", { sessionId })).steps : [];
    const logged = steps.flatMap(
      ({ verdict }) => /^It logged: (.*)/s.exec(verdict?.message ?? "")?.[1] ?? [],
    );
    return { ...flow, suiteId, steps, logged };
  }

  const run = async (steps: string, options?: FlowOptions) => ended(await start(steps, options));

  async function pass(steps: string, options?: FlowOptions) {
    const flow = await run(steps, options);
    expect([flow.state, flow.reason, flow.failedStep]).toEqual(["passed", null, null]);
    return flow;
  }

  async function fail(steps: string, options?: FlowOptions) {
    const flow = await run(steps, options);
    expect(flow.state).toBe("failed");
    return flow;
  }

  /** Where each finger came down or lifted so far, to the nearest ten pixels, since a point is rounded on its way. */
  const touches = async (type: "down" | "up" = "down") =>
    (await control.inputLog())
      .filter((input) => input.type === type)
      .map(({ x = 0, y = 0 }) => [x, y].map((at) => 10 * Math.round(at / 10)));

  return { ...demo, app, fieldView, deviceId, control, start, ended, run, pass, fail, touches };
}
