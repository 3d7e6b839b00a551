import { expect } from "vitest";
import { createStandInModel, type StandInOptions } from "../../../e2e/support/stand-in-model.ts";
import type { Settings } from "../../core/settings.ts";
import { bootPhone } from "../../demo/boot.ts";
import type { Profile } from "../../demo/profile.ts";
import { SuiteControl, type PhoneSetup } from "../../demo/suite-control.ts";
import { Phone } from "../../demo/system/phone.ts";
import { remotePhone } from "../../demo/testing/remote-phone.ts";
import { installTestApp } from "../../demo/testing/test-app.ts";
import { createUsbBus } from "../../demo/usb-bus.ts";
import type { CommandName } from "../api.ts";
import { openLab } from "./lab.ts";
import { createScript } from "./script.ts";
import { eventually } from "./simulated-time.ts";
import { buildEngine, type TestDeps } from "./test-engine.ts";
import { stubWorkerScope } from "./worker-scope.ts";

export { eventually, sleep } from "./simulated-time.ts";

/** The smallest screen on which the engine's comparisons keep their full resolution. */
export const tinyScreen = { width: 272, height: 600, maxFps: 15 };

export type DemoEngine = ReturnType<typeof createDemoEngine>;

/**
 * The whole engine with demo phones and a stand-in model, in simulated time. For a reloaded page, pass the `store` of an
 * earlier engine, and for a second tab its `locks` as well.
 */
export function createDemoEngine(deps: TestDeps = {}) {
  stubWorkerScope();
  const phones = new Map<number, ReturnType<typeof startPhone>>();
  const models: ReturnType<typeof createStandInModel>[] = [];

  /** The demo phone with this number, whether it is connected or not. */
  function demoPhone(number = 1) {
    if (!phones.has(number)) phones.set(number, startPhone(number));
    return phones.get(number)!;
  }

  /** Another stand-in, at an address of its own. */
  function addModel(options?: StandInOptions) {
    const added = createStandInModel(`http://127.0.0.1:${8001 + models.length}/v1`, options);
    models.push(added);
    return added;
  }

  const engine = buildEngine({
    usb: Object.assign(new EventTarget(), { getDevices: () => Promise.resolve([]) }) as unknown as USB,
    startDemoPhone: (number) => Promise.resolve(demoPhone(number).bus),
    fetch(input, init = {}) {
      const url = new URL(input as string | URL);
      const addressed = models.find(({ baseUrl }) => new URL(baseUrl).origin === url.origin);
      return addressed?.fetch(url, init) ?? Promise.reject(new TypeError("Failed to fetch"));
    },
    ...deps,
  });
  engine.start();

  // Results are copied, as they are on their way out of the worker.
  const script = createScript(async (name, args) =>
    structuredClone(await engine.api.callAsScript(name, args)),
  );
  const person = createScript(async (name, args) =>
    structuredClone(await engine.api.callAsPerson(name as CommandName, args)),
  );

  /** Connects a demo phone, set up as given before the engine meets it. */
  async function connectDemo(profile: Partial<Profile> = {}, rotation?: 1 | 3, number = 1) {
    const phone = demoPhone(number);
    await phone.control.configure(profile);
    if (rotation) await phone.control.rotate(rotation);
    const { deviceId } = await script.call("connect", { kind: "demo", number });
    return { ...phone, deviceId };
  }

  /** Waits for an approval request, and gives the oldest. */
  const nextApproval = () =>
    eventually(async () => {
      const [request] = await person.call("approvals", {});
      if (!request) throw new Error("No approval was asked for.");
      return request;
    });

  /** Waits for an approval request, checks that it has the expected fields, and answers it. */
  async function answer(choice: "Approve" | "Deny", expected: object = {}) {
    const request = await nextApproval();
    expect(request).toMatchObject(expected);
    await person.call("answer_approval", { approvalId: request.approvalId, approved: choice === "Approve" });
    return request;
  }

  const expectDevice = (info: object) =>
    eventually(async () => expect((await script.call("devices", {}))[0]).toMatchObject(info));

  return {
    engine,
    script: { ...script, expectDevice },
    person,
    model: addModel(),
    addModel,
    demoPhone,
    connectDemo,
    lab: async (profile?: Partial<Profile>, limits?: Partial<Settings>) =>
      openLab(script, await connectDemo(profile), limits),
    nextApproval,
    answer,
  };
}

function startPhone(number: number) {
  const { port1, port2 } = new MessageChannel();
  const phone = new Phone(`DEMO${String(number).padStart(4, "0")}`);
  const control = bootPhone(phone, port2);
  control.configure(tinyScreen);
  return {
    bus: createUsbBus(port1 as unknown as Worker),
    installTestApp: () => installTestApp(phone),
    /** Gives the phone its contents, as the task suite does. */
    applySetup: (setup: PhoneSetup) => new SuiteControl(phone).applySetup(setup),
    ...remotePhone((method, args) => Promise.resolve(Reflect.get(control, method)(...args))),
  };
}
