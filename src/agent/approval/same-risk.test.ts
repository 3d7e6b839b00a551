import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { after, createTestSession, plainField } from "../testing/test-session.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const button = (text: string) =>
  `<node class="android.widget.Button" clickable="true" text="${text}" bounds="[0,1100][1080,1300]" />`;
const field = (password: boolean) =>
  `<node class="android.widget.EditText" focused="true" password="${password}" bounds="[0,0][1080,200]" />`;

/** The tree changes between the observation and the action, and no pixel does. */
async function actAfterChange(observed: string, now: string, action: object, editor = plainField) {
  const { session, hooks, log, state } = createTestSession();
  Object.assign(hooks, { nodes: observed, isTreeQuick: true });
  const { observationId } = (await after(session.observe({ elements: true }))).facts;
  hooks.nodes = now;
  state.editor = editor;
  const failure = await after(session.act({ observationId, action } as never)).catch(
    (error: unknown) => error,
  );
  return {
    failure,
    stored: JSON.stringify(session.history.steps),
    isSent: log.includes("tap") || log.includes("text"),
  };
}

const tap = { action: "tap", x: 500, y: 500 };

test.each([
  ["a harmless button became Pay", button("Next"), button("Pay now"), tap],
  ["another harmless button took its place", button("Next"), button("Back"), tap],
  ["its words went", button("Next"), button(""), tap],
  ["the approved amount changed", button("Pay $5"), button("Pay $500"), tap],
])("nothing is sent when %s", async (_, observed, now, action) => {
  expect(await actAfterChange(observed, now, action)).toMatchObject({
    failure: { key: "guard.targetChanged", executionState: "not_executed" },
    isSent: false,
  });
});

test("a timer in a harmless button may run on", async () => {
  expect((await actAfterChange(button("Skip (5)"), button("Skip (4)"), tap)).isSent).toBe(true);
});

test.each([
  ["the tree", field(false), field(true), plainField],
  ["the keyboard alone", field(false), field(false), { ...plainField, isPassword: true }],
  ["the keyboard, on a canvas", "", "", { ...plainField, isPassword: true }],
])(
  "text is handed over and not stored when %s shows that the focus went to a password",
  async (_, observed, now, editor) => {
    expect(await actAfterChange(observed, now, { action: "type", text: "hunter2" }, editor)).toMatchObject({
      failure: { key: "handOver.password" },
      stored: expect.not.stringContaining("hunter2"),
      isSent: false,
    });
  },
);

test.each([
  ["beside the touch", "[900,200][1080,380]", "Pay now"],
  ["around the touch", "[0,0][1080,2400]", "Close"],
])("a harmless overlay whose bounds lie %s hides no payment", async (_, bounds, label) => {
  const { session, hooks, questions } = createTestSession();
  const windowsAbove = `<node window-type="3" window-active="false" window-bounds="${bounds}" bounds="[0,0][1080,2400]"><node clickable="true" content-desc="Close" bounds="[0,0][1080,2400]" /></node>`;
  Object.assign(hooks, { nodes: button("Pay now"), windowsAbove, isTreeQuick: true });
  const { observationId } = (await after(session.observe())).facts;
  await after(session.act({ observationId, action: { action: "tap", x: 500, y: 500 } }));
  expect(questions).toMatchObject([{ classes: ["pay"], label }]);
});
