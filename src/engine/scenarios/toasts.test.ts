import { expect, test } from "vitest";
import { flatten } from "../../android/tree/hierarchy.ts";
import type { Profile } from "../../demo/profile.ts";
import { createDemoEngine, sleep } from "../testing/demo-engine.ts";

const { signal } = new AbortController();

/** A session in Lab, with the connected phone as the agent has it. */
async function setUp(profile?: Partial<Profile>) {
  const app = createDemoEngine();
  const lab = await app.lab(profile);
  await lab.tap("Counter");
  const { tree } = app.engine.devices.require(lab.deviceId).requirePhone();
  const nodes = async () => flatten((await tree.read(null, signal)).roots);
  return { ...lab, tree, nodes, now: () => app.engine.clock.now() };
}

test("a form's refusal is heard as a toast, which is in no tree, and a notification is not heard", async () => {
  const { session, control, pointOf, tap, tree, now } = await setUp();
  await session.act({ action: "open_url", url: "notes://new" });
  await session.act({ action: "type", text: "Oat milk", ...(await pointOf("Note")) });
  const before = now();
  expect(await tap("Save")).toMatchObject({ changed: true });
  expect(await control.state()).toMatchObject({ toast: "Give the note a title", notes: { length: 3 } });
  expect(JSON.stringify(await tree.read(null, signal))).not.toContain("Give the note");
  await control.notify("Your code is 482913");
  await sleep(100);
  expect(tree.toastsSince(before)).toEqual(["Give the note a title"]);
  expect(tree.toastsSince(now())).toEqual([]);
});

test("toasts are bounded, and disturb no read", async () => {
  const { control, tree, nodes } = await setUp();
  const reading = nodes();
  for (let count = 1; count <= 50; count++) {
    await control.toast(`${count}\n${"long ".repeat(100)}`);
    await sleep(2);
  }
  await control.toast(" ");
  await sleep(100);
  expect((await reading).map(({ text }) => text)).toContain("Add");
  expect(tree.isQuick).toBe(true);
  expect(tree.toastsSince(0).map((text) => [text.slice(0, 7), text.length])).toEqual(
    [46, 47, 48, 49, 50].map((count) => [`${count} long`, 200]),
  );
});

test("a dump knows of no toast", async () => {
  const { control, tree, nodes } = await setUp({ treeReader: "fatal" });
  await control.toast("Saved");
  expect(JSON.stringify(await nodes())).not.toContain("Saved");
  expect(tree.toastsSince(0)).toEqual([]);
});

test.each([
  ["works", [true, false], [true, true], [false, true]],
  ["fatal", [null, null], [null, null], [null, null]],
] as const)(
  "a list tells its ends through the reader, and not in a dump: %s",
  async (treeReader, ...expected) => {
    const { session, tap, nodes } = await setUp({ treeReader });
    await session.act({ action: "key", key: "back" });
    await tap("Long list");
    const ends = async () => {
      const rows = (await nodes()).find(({ resourceId }) => resourceId.endsWith("/rows"))!;
      return [rows.canScrollForward, rows.canScrollBackward];
    };
    const found = [await ends()];
    for (const strokes of [1, 6]) {
      for (let count = 0; count < strokes; count++)
        await session.act({ action: "swipe", x1: 500, y1: 850, x2: 500, y2: 250, duration: 100 });
      found.push(await ends());
    }
    expect(found).toEqual(expected);
  },
);
