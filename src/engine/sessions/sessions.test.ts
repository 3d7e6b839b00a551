import { describe, expect, test } from "vitest";
import { page } from "../../agent/testing/test-session.ts";
import { deferred } from "../../core/async/abort.ts";
import type { CommandArguments } from "../commands/commands.ts";
import { createTestEngine } from "../testing/test-engine.ts";

const twoPhones = { "usb:A": "Pixel/A/1", "usb:B": "Pixel/B/2" };
const back = { action: "key", key: "back" } as const;

describe("completed", () => {
  async function observed() {
    const parts = createTestEngine(twoPhones);
    const session = await parts.open("usb:A", "usb:B");
    const look = async (deviceId: string) => ({
      ...session,
      deviceId,
      observationId: (await parts.script("observe", { ...session, deviceId })).observationId,
    });
    const [a, b] = await Promise.all([look("usb:A"), look("usb:B")]);
    const close = (evidenceObservationIds = [a.observationId, b.observationId]) =>
      parts.script("close_session", { ...session, outcome: "completed", evidenceObservationIds });
    const finish = () =>
      parts.script("act", { ...a, action: { action: "finish", outcome: "completed", summary: "Done." } });
    return { ...parts, a, b, look, close, finish };
  }

  test("is refused when a phone has left the page of its evidence", async () => {
    const { phones, a, look, close } = await observed();
    phones["usb:B"].show(page(1).box([0, 100, 411, 900], 10));
    await expect(close()).rejects.toMatchObject({ code: "screen_changed" });
    const { observationId } = await look("usb:B");
    expect(await close([a.observationId, observationId])).toEqual({ outcome: "completed" });
  });

  test.each(["close", "finish"] as const)("is refused to %s while an input is under way", async (way) => {
    const parts = await observed();
    const [sending, sent] = [deferred(), deferred()];
    parts.phones["usb:B"].hooks.onInput = () => {
      sending.resolve();
      return sent.promise;
    };
    const acting = parts.script("act", { ...parts.b, action: back });
    await sending.promise;
    const ending = parts[way]().catch((error: unknown) => error);
    await parts.script("list_sessions", {});
    sent.resolve();
    await Promise.allSettled([acting]);
    expect(await ending).toMatchObject({ code: "observation_required" });
  });
});

test("a script cannot drive a session that the person opened with looser rules", async () => {
  const { script, person } = createTestEngine(twoPhones);
  const session = await person("open_session", {
    deviceIds: ["usb:A"],
    objective: "Mine",
    limits: { tree: "off" },
  });
  const { observationId } = await person("observe", session);
  await expect(script("act", { ...session, observationId, action: back })).rejects.toMatchObject({
    code: "device_busy",
  });
});

describe("an interrupted session", () => {
  async function interrupted(limits: CommandArguments<"open_session">["limits"] = {}) {
    const parts = createTestEngine(twoPhones);
    const { person, store } = parts;
    const session = await person("open_session", {
      deviceIds: ["usb:A", "usb:B"],
      objective: "Both",
      limits,
    });
    for (const deviceId of ["usb:A", "usb:B"]) {
      const { observationId } = await person("observe", { ...session, deviceId });
      await person("act", { ...session, deviceId, observationId, action: { action: "wait", duration: 100 } });
    }
    const record = await store.session(session.sessionId);
    await person("close_session", { ...session, outcome: "unknown" });
    // What a tab leaves behind when it closes with an action under way on each phone.
    await store.saveSession(record!);
    for (const step of await store.steps(session.sessionId))
      await store.saveStep({ ...step, verdict: null }, null, []);
    return { ...parts, session };
  }

  test("says of each phone's unfinished step that it may have happened", async () => {
    const { script, session } = await interrupted();
    await script("resume", session);
    const unknown = { error: { executionState: "outcome_unknown" } };
    expect((await script("get_session", session)).steps).toMatchObject([unknown, unknown]);
  });

  test("is held to the person's present settings when a script resumes it", async () => {
    const { script, person, session } = await interrupted({ tree: "off", maxSteps: 7 });
    await person("save_settings", { screenshots: "none" });
    await script("resume", session);
    expect((await script("get_session", session)).settings).toMatchObject({
      uncheckedTargets: "ask",
      screenshots: "none",
      maxSteps: 7,
    });
  });

  test("stays ended when it is cancelled between two calls of resume", async () => {
    const { script, session } = await interrupted();
    const resuming = [script("resume", session), script("resume", session)];
    await Promise.any(resuming);
    await script("cancel", session);
    await Promise.allSettled(resuming);
    expect((await script("get_session", session)).outcome).toBe("cancelled");
  });
});

test("an interrupted session is not resumed on another phone that has taken its id", async () => {
  const identities = { ...twoPhones };
  const { script, store, open } = createTestEngine(identities);
  const session = await open("usb:A");
  const record = await store.session(session.sessionId);
  await script("cancel", session);
  await store.saveSession(record!);
  identities["usb:A"] = "Pixel/A/twin";
  await expect(script("resume", session)).rejects.toMatchObject({ key: "phone.different" });
  await open("usb:A");
  expect(JSON.stringify(record)).not.toContain("Pixel/A/1");
});

test("a script that stops the person's session does not get the phone", async () => {
  const { script, person, open } = createTestEngine(twoPhones);
  await script("cancel", await person("open_session", { deviceIds: ["usb:A"], objective: "Mine" }));
  await expect(open("usb:A")).rejects.toMatchObject({ code: "human_required" });
});

test("nor does one that disconnects it", async () => {
  const { script, person, open, phones } = createTestEngine(twoPhones);
  await person("open_session", { deviceIds: ["usb:A"], objective: "Mine" });
  await script("disconnect", { deviceId: "usb:A" });
  phones["usb:A"].replug();
  await expect(open("usb:A")).rejects.toMatchObject({ code: "human_required" });
});

test("a script can change the model of its own session, and not of the person's", async () => {
  const { script, person, open } = createTestEngine(twoPhones);
  await person("save_profile", { name: "other", baseUrl: "http://127.0.0.1:9/v1", model: "other" });
  const mine = await person("open_session", { deviceIds: ["usb:A"], objective: "Mine" });
  await expect(script("resume", { ...mine, model: "other" })).rejects.toMatchObject({
    key: "session.personsModel",
  });
  expect(await script("resume", { ...(await open("usb:B")), model: "other" })).toEqual({});
});

describe("a script's limits", () => {
  const opening = { deviceIds: ["usb:A"], objective: "A test" };

  test("may tighten the safety settings, and never let an unknown target pass", async () => {
    const { script } = createTestEngine(twoPhones);
    const tighter = { treeWaitMs: 5000, targetChangePercent: 0, noiseLevel: 8 };
    const limits = { ...tighter, uncheckedTargets: "allow", tree: "off" } as const;
    expect(await script("get_session", await script("open_session", { ...opening, limits }))).toMatchObject({
      settings: { ...tighter, uncheckedTargets: "ask" },
      policy: { treeOffByScript: true },
    });
  });

  test.each([{ treeWaitMs: 500 }, { targetChangePercent: 3 }, { noiseLevel: 13 }, { retentionDays: 1 }])(
    "may not loosen %j",
    async (limits) => {
      await expect(
        createTestEngine(twoPhones).script("open_session", { ...opening, limits }),
      ).rejects.toMatchObject({
        key: "settings.guarded",
      });
    },
  );
});
