import { describe, expect, test } from "vitest";
import { page, type createTestSession } from "../../agent/testing/test-session.ts";
import { createTestEngine } from "../testing/test-engine.ts";

const flow = { yaml: "- back", limits: { busyWaitMs: 600_000 } };
const twoPhones = { "usb:A": "Pixel/A/1", "usb:B": "Pixel/B/2" };

/** A flow completes only if its last input changes the screen. */
function reactToInput(phone: ReturnType<typeof createTestSession>) {
  phone.hooks.onInput = () => phone.show(page(1));
}

async function untilOneWaits({ locks }: Pick<ReturnType<typeof createTestEngine>, "locks">) {
  const isWaiting = async () =>
    (await locks.query()).pending.some(({ name }) => name.startsWith("tapline-phone:"));
  await expect.poll(isWaiting, { timeout: 20_000 }).toBe(true);
}

describe("an emulator", () => {
  const emulators = { first: "sdk/E/1#emulator-5554", copy: "sdk/E/1#emulator-5556", address: "sdk/E/1" };

  test.each([
    ["first", "address"],
    ["address", "first"],
  ] as const)("that is controlled as %s is busy as %s", async (owned, other) => {
    const { open, script } = createTestEngine(emulators);
    const { sessionId } = await open(owned);
    await expect(open(other)).rejects.toMatchObject({ key: "phone.owned", params: { sessionId } });
    await script("cancel", { sessionId });
    await expect(open(other)).resolves.toHaveProperty("sessionId");
  });

  test("leaves its copy free, even while a run waits for its address", async () => {
    const { open, script, phones } = createTestEngine(emulators);
    reactToInput(phones.address);
    const first = await open("first");
    const waiting = script("run_flow", { ...flow, deviceIds: ["address"] });
    const inLine = async () => (await script("status", { deviceId: "address" })).phones[0]?.waiting;
    await expect.poll(inLine, { timeout: 20_000 }).toHaveLength(1);
    const copy = await open("copy");
    await script("cancel", first);
    expect(phones.address.log).toEqual([]);
    await script("cancel", copy);
    expect((await waiting).outcome).toBe("completed");
  });

  test("cannot be named twice, in one session or side by side", async () => {
    const { open, script } = createTestEngine(emulators);
    const twice = { key: "session.phoneTwice" };
    await expect(script("run_on_each", { ...flow, deviceIds: ["first", "address"] })).rejects.toMatchObject(
      twice,
    );
    await expect(open("first", "address")).rejects.toMatchObject(twice);
  });
});

describe("a run that waits for a busy phone", () => {
  test("is listed, and can be cancelled without disturbing the owner", async () => {
    const parts = createTestEngine(twoPhones);
    const { open, script } = parts;
    reactToInput(parts.phones["usb:B"]);
    const owner = await open("usb:A");
    const running = script("run_on_each", { ...flow, deviceIds: ["usb:A", "usb:B"] });
    await untilOneWaits(parts);
    const [waiter] = (await script("status", { deviceId: "usb:A" })).phones[0]!.waiting;
    expect(await script("cancel", { sessionId: waiter!.sessionId })).toEqual({ outcome: "cancelled" });
    expect((await running).results).toMatchObject([{ outcome: "cancelled" }, { outcome: "completed" }]);
    expect((await script("status", { deviceId: "usb:A" })).phones).toMatchObject([{ owner, waiting: [] }]);
  });

  test("ends when that phone is disconnected, and never starts", async () => {
    const parts = createTestEngine(twoPhones);
    await parts.open("usb:A");
    const waiting = parts.script("run_flow", { ...flow, deviceIds: ["usb:A"] });
    const refused = expect(waiting).rejects.toMatchObject({ key: "phone.released" });
    await untilOneWaits(parts);
    await parts.script("disconnect", { deviceId: "usb:A" });
    await refused;
    expect(await parts.store.sessions()).toHaveLength(1);
  });

  test("shows as the owner of a phone that it has already, and lets that go when it is cancelled", async () => {
    const parts = createTestEngine(twoPhones);
    const { open, script } = parts;
    await open("usb:B");
    const model = { protocol: "chat", baseUrl: "http://127.0.0.1:1/v1", model: "m" } as const;
    const task = { deviceIds: ["usb:A", "usb:B"], task: "Both", model, limits: flow.limits };
    const waiting = script("run_task", task).catch((error: unknown) => error);
    await untilOneWaits(parts);
    const { phones, session } = await script("status", { deviceId: "usb:A" });
    expect([phones[0]?.owner?.objective, session]).toEqual(["Both", null]);
    await script("cancel", { sessionId: phones[0]!.owner!.sessionId });
    expect(await waiting).toMatchObject({ code: "cancelled" });
    await expect(open("usb:A")).resolves.toHaveProperty("sessionId");
  });
});

describe("a session that lost its phone", () => {
  async function lost() {
    const parts = createTestEngine(twoPhones);
    const early = await parts.open("usb:A");
    const { observationId } = await parts.script("observe", early);
    parts.phones["usb:A"].unplug();
    parts.phones["usb:A"].replug();
    return { ...parts, early, observationId };
  }

  test("does not take it back after the person's Stop of another", async () => {
    const { open, script, person, early } = await lost();
    await person("cancel", await open("usb:A"));
    await expect(script("observe", early)).rejects.toMatchObject({ key: "phone.held" });
    await person("release_hold", { deviceId: "usb:A" });
    await expect(script("observe", early)).resolves.toHaveProperty("observationId");
  });

  test("does not undo that Stop by pausing", async () => {
    const { open, script, person, early } = await lost();
    await person("cancel", await open("usb:A"));
    await script("pause", early);
    await expect(open("usb:A")).rejects.toMatchObject({ key: "phone.held" });
  });

  test("is not its own rival when two calls take it back at once", async () => {
    const { script, early, observationId } = await lost();
    const acting = script("act", { ...early, observationId, action: { action: "key", key: "back" } });
    expect(await Promise.allSettled([acting, script("observe", early)])).toMatchObject([
      { reason: { code: "observation_required" } },
      { status: "fulfilled" },
    ]);
  });

  test("ends with the owner when the phone is disconnected", async () => {
    const { open, script, early } = await lost();
    await open("usb:A");
    await script("disconnect", { deviceId: "usb:A" });
    const outcome = async () => (await script("get_session", early)).outcome;
    await expect.poll(outcome, { timeout: 5000 }).toBe("cancelled");
  });
});
