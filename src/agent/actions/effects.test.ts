import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { after, createTestSession, page } from "../testing/test-session.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const keyboard = '<node window-type="2" window-active="false" bounds="[0,1600][1080,2400]" />';
const field = (more: string, top = 1100) =>
  `<node class="android.widget.EditText" resource-id="a:id/item" ${more} bounds="[0,${top}][1080,${top + 200}]" />`;
const icon = '<node clickable="true" text="Search" bounds="[880,1120][1060,1280]" />';

/** The keyboard is up, and the app takes 400 ms to react to the first input. */
async function actOnSlowApp(
  nodes: string,
  action: object,
  react: (parts: ReturnType<typeof createTestSession>) => void,
) {
  const parts = createTestSession();
  const { session, hooks, log } = parts;
  Object.assign(hooks, { nodes, windowsAbove: keyboard, isTreeQuick: true, treeDelayMs: 50 });
  hooks.onInput = () => {
    hooks.onInput = () => undefined;
    setTimeout(() => react(parts), 400);
  };
  const { observationId } = (await after(session.observe({ elements: true }))).facts;
  const { verdict } = await after(session.act({ observationId, action } as never));
  return { status: verdict.status, log };
}

test.each([
  [
    "a button inside a field",
    field('focused="false"') + field('focused="true"', 500) + icon,
    { action: "tap", x: 900, y: 500 },
  ],
  [
    "an icon that the focused field draws",
    field('focused="true" text="shoes"'),
    { action: "tap", x: 900, y: 500 },
  ],
  ["Delete in an empty field", field('focused="true"'), { action: "erase", count: 1 }],
])("%s still waits for what it opens", async (_, nodes, action) => {
  expect((await actOnSlowApp(nodes, action, ({ show }) => show(page(3)))).status).toBe("confirmed");
});

test("the focus in a field's twin is not taken for its own", async () => {
  const twins = (isFirst: boolean) => field(`focused="${isFirst}"`, 500) + field(`focused="${!isFirst}"`);
  const typing = { action: "type", text: "x", x: 500, y: 500 };
  const { log } = await actOnSlowApp(twins(true), typing, ({ hooks }) => (hooks.nodes = twins(false)));
  expect(log).toContain("text");
});
