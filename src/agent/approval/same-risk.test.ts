import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { after, createTestSession } from "../testing/test-session.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const button = (text: string) =>
  `<node class="android.widget.Button" clickable="true" text="${text}" bounds="[0,1100][1080,1300]" />`;
const field = (password: boolean) =>
  `<node class="android.widget.EditText" focused="true" password="${password}" bounds="[0,0][1080,200]" />`;

/** The tree changes between the observation and the action, and no pixel does. */
async function actAfterChange(observed: string, now: string, action: object) {
  const { session, hooks, log } = createTestSession();
  Object.assign(hooks, { nodes: observed, isTreeQuick: true });
  const { observationId } = (await after(session.observe({ elements: true }))).facts;
  hooks.nodes = now;
  const failure = await after(session.act({ observationId, action } as never)).catch(
    (error: unknown) => error,
  );
  return { failure, isSent: log.includes("tap") || log.includes("text") };
}

const tap = { action: "tap", x: 500, y: 500 };

test.each([
  ["a harmless button became Pay", button("Next"), button("Pay now"), tap],
  ["another harmless button took its place", button("Next"), button("Back"), tap],
  ["its words went", button("Next"), button(""), tap],
  ["the approved amount changed", button("Pay $5"), button("Pay $500"), tap],
  ["the focus went to a password", field(false), field(true), { action: "type", text: "hello" }],
])("nothing is sent when %s", async (_, observed, now, action) => {
  expect(await actAfterChange(observed, now, action)).toMatchObject({
    failure: { key: "guard.targetChanged", executionState: "not_executed" },
    isSent: false,
  });
});

test("a timer in a harmless button may run on", async () => {
  expect((await actAfterChange(button("Skip (5)"), button("Skip (4)"), tap)).isSent).toBe(true);
});
