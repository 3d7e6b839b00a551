import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { after, page, plainField } from "../../agent/testing/test-session.ts";
import { button, field, tap } from "../../agent/testing/approval-session.ts";
import type { Action } from "../../core/actions.ts";
import { createTestEngine } from "../testing/test-engine.ts";

// The database runs on setImmediate, which stays real.
beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] }));
afterEach(() => void vi.useRealTimers());

const secret = "hunter2 & co";
const label = (text: string) => `<node text="${text.replace("&", "&amp;")}" bounds="[0,900][900,1000]"/>`;

function onePhone() {
  const parts = createTestEngine({ "usb:A": "Pixel/A/1" });
  const phone = parts.phones["usb:A"];
  let pages = 0;
  const turnTo = (nodes: string | undefined) => {
    phone.hooks.nodes = nodes;
    phone.show(page(++pages));
  };
  return { ...parts, phone, turnTo };
}

test("text that is meant for a password field leaves all that the session has stored, and each picture of it", async () => {
  const { script, person, store, turnTo } = onePhone();
  const session = await script("open_session", {
    deviceIds: ["usb:A"],
    objective: `Sign in with ${secret}`,
    successCriteria: `${secret} worked`,
  });
  async function act(nodes: string, action: Action) {
    turnTo(nodes);
    const { observationId } = await after(script("observe", session));
    const acting = script("act", { ...session, observationId, action, effect: `none, with ${secret}` });
    await after(Promise.allSettled([acting]));
    return observationId;
  }
  const plain = await act(button("Notes"), tap);
  const showing = await act(button(`My ${secret.toUpperCase().replace("&", "&amp;")}`), tap);
  await act("", { action: "open_url", url: `notes://find?q=${encodeURIComponent(secret)}` });
  await act(field('password="true"'), { action: "type", text: secret });

  const { sessionId } = session;
  const told = [
    await script("get_session", session),
    await store.marks(sessionId),
    await script("status", {}),
    await person("phone_owners", {}),
  ];
  expect(JSON.stringify(told).match(/.{20}hunter2/gi)).toBeNull();
  expect(told[0]).toMatchObject({ objective: "Sign in with •••", steps: { length: 4 } });
  expect([await store.screenshot(plain), await store.screenshot(showing)].map(Boolean)).toEqual([
    true,
    false,
  ]);
  const patches = (await store.marks(sessionId)).slice(0, 2).map(({ marks }) => marks[0]?.target?.patch);
  expect(patches.map(Boolean)).toEqual([true, false]);
});

test.each([
  ["a password field that only the keyboard knows", undefined, true, "handOver.password"],
  ["a one-time code's field", field('hint="Verification code"'), false, "handOver.code"],
])("%s is handed over", async (_, nodes, isPassword, key) => {
  const { script, open, phone, turnTo } = onePhone();
  const session = await open("usb:A");
  turnTo(nodes);
  phone.state.editor = { ...plainField, isPassword };
  const { observationId } = await after(script("observe", session));
  const typing = script("act", { ...session, observationId, action: { action: "type", text: "482" } });
  await expect(after(typing)).rejects.toMatchObject({ key });
  expect(phone.log).not.toContain("text");
  expect((await script("get_session", session)).steps).toMatchObject([{ action: { text: "•••" } }]);
});

test.each([
  ["reveals it", label(secret), 0, false],
  ["reveals it, with a tree that comes late", label(secret), 2000, false],
  ["may reveal it, with no tree", undefined, 0, false],
  ["leaves it hidden", field('password="true"') + button("Show"), 0, true],
])("after a flow's secret, the picture of a tap that %s", async (_, nodes, treeDelayMs, isKept) => {
  const { person, store, phone, turnTo } = onePhone();
  const source = "appId: a.b\nname: Sign in\nsecrets: [WORD]\n---\n- inputText: ${WORD}\n- tapOn: Show\n";
  const { flowId } = await person("save_flow", { source });
  await person("enter_secrets", { flowId, values: { WORD: secret } });
  turnTo(field('password="true"') + button("Show"));
  phone.hooks.onInput = () => {
    if (phone.log.at(-1) !== "tap") return;
    phone.hooks.treeDelayMs = treeDelayMs;
    turnTo(nodes);
  };
  const { steps, outcome } = await after(person("run_flow", { flow: flowId, deviceIds: ["usb:A"] }));
  expect(outcome).toBe("completed");
  expect(Boolean(await store.screenshot(steps.at(-1)!.after!.observationId))).toBe(isKept);
});

test("a flow whose value was hidden is not resumed with the dots in its place", async () => {
  const { person, store, turnTo } = onePhone();
  turnTo(field('hint="Verification code"'));
  const yaml = "appId: a.b\n---\n- inputText: ${CODE}\n- back\n";
  const run = person("run_flow", { yaml, params: { CODE: "482913" }, deviceIds: ["usb:A"] });
  const paused = async () => (await person("list_sessions", {})).find(({ status }) => status === "paused");
  while (!(await paused())) await vi.advanceTimersByTimeAsync(100);
  const { sessionId } = (await paused())!;
  const record = (await store.session(sessionId))!;
  expect(record.flow?.params).toEqual({ CODE: "•••" });
  await after(Promise.all([person("cancel", { sessionId }), run]));
  await store.saveSession(record);
  await expect(person("resume", { sessionId })).rejects.toMatchObject({ key: "flow.valueHidden" });
});
