import { describe, expect, test } from "vitest";
import type { Paging } from "../../demo/apps/club/model.ts";
import type { Profile } from "../../demo/profile.ts";
import { createDemoEngine } from "../testing/demo-engine.ts";

const scroll = { action: "scroll", direction: "down" } as const;
const read = { ...scroll, read: true } as const;
const dumps = { treeReader: "fatal" } as const;
const names = (count: number) => Array.from({ length: count }, (_, at) => `Member ${at + 1}`);
const namesIn = ({ message }: { message: string }) => message.match(/Member \d+/g);

/** Opens Club's list, which gets its rows 15 at a time and shows no sign of that, unless told otherwise. */
async function openList(count: number, paging: Partial<Paging> = {}, profile: Partial<Profile> = {}) {
  const app = createDemoEngine();
  app.demoPhone().applySetup({
    members: names(count).map((name, at) => ({ name, points: 100 + at })),
    paging: { batchSize: 15, footer: "none", ...paging },
  });
  const { deviceId, control } = await app.connectDemo({ transitionMs: 0, ...profile });
  await control.open("club:members");
  const session = await app.script.openSession(deviceId);
  const timed = async (action: Parameters<typeof session.act>[0]) => {
    const startedAt = Date.now();
    const verdict = await session.act(action);
    return { ...verdict, tookMs: Date.now() - startedAt };
  };
  return { ...app, deviceId, session, control, timed };
}

describe("a read gives every row of a list", () => {
  test.each([
    ["none", [1500]],
    ["none", [3000]],
    ["none", [4000]],
    ["none", [600, 8000]],
    ["none", [3000, 8000]],
    ["text", [11_000]],
    ["spinner", [11_000]],
    ["skeleton", [8000]],
    ["drawnSpinner", [8000]],
  ] as const)("whose footer is %s and whose pages take %j ms", async (footer, delays) => {
    const { session } = await openList(35, { footer, delaysMs: [...delays] });
    const verdict = await session.act(read);
    expect(namesIn(verdict)).toEqual(names(35));
    expect(verdict).toMatchObject({ status: "confirmed", messageKey: "verdict.readToEnd" });
  });

  test.each([
    ["none", 5000],
    ["text", 11_000],
  ] as const)("on dumps, whose footer is %s and whose pages take %i ms", async (footer, delayMs) => {
    const { session } = await openList(35, { footer, delaysMs: [delayMs] }, dumps);
    expect(namesIn(await session.act(read))).toEqual(names(35));
  });

  test("whose pages are so short that each stroke ends on the same layout", async () => {
    const { session } = await openList(30, { batchSize: 3, delaysMs: [0, 0, 0, 0, 0, 1000] });
    expect(namesIn(await session.act(read))).toEqual(names(30));
  });
});

test.each([
  ["text", 3],
  ["none", 8],
] as const)(
  "after a page that came with the footer %s, the end is watched for %i s",
  async (footer, seconds) => {
    const { session } = await openList(20, { footer, delaysMs: [2000] });
    expect((await session.act(read)).message).toContain(`no more rows came in ${seconds} s`);
  },
);

test("a search finds a text on a page that comes late, and goes on as soon as it has come", async () => {
  const { timed } = await openList(35, { delaysMs: [3000] });
  await timed({ ...scroll, until: "Member 15" });
  const verdict = await timed({ ...scroll, until: "Member 17" });
  expect(verdict).toMatchObject({ status: "confirmed", messageKey: "verdict.scrolledTo" });
  expect(verdict.tookMs).toBeLessThan(5000);
});

describe("a page that comes after the wait", () => {
  test.each([
    [read, "confirmed", "verdict.readToEnd"],
    [{ ...scroll, until: "Member 20" }, "failed", "verdict.notInList"],
  ])("is not said to be absent, by %j", async (action, status, messageKey) => {
    const { session } = await openList(35, { delaysMs: [60_000] });
    const verdict = await session.act(action);
    expect(verdict).toMatchObject({ status, messageKey });
    expect(verdict.message).toContain("no more rows came in 3 s");
    expect(verdict.message).not.toMatch(/\bend(s|ed)?\b/);
  });

  test.each(["text", "spinner", "drawnSpinner"] as const)(
    "fails a read while the %s shows",
    async (footer) => {
      const { session } = await openList(35, { footer, delaysMs: [60_000] });
      const verdict = await session.act(read);
      expect(verdict).toMatchObject({ status: "failed", messageKey: "verdict.stillLoading" });
      expect(namesIn(verdict)).toEqual(names(15));
    },
  );
});

describe("a single scroll", () => {
  test.each([
    ["the tree reader", {}],
    ["dumps", dumps],
  ])("waits at the end for rows, with %s", async (_, profile) => {
    const { session, control } = await openList(35, { delaysMs: [3500] }, profile);
    for (let scrolls = 0; scrolls < 3; scrolls++)
      expect(await session.act(scroll)).toMatchObject({ status: "confirmed" });
    expect((await control.legible()).items.map(({ text }) => text)).toContain("Member 17");
  });

  test("says that the list is loading, where that shows", async () => {
    const { session } = await openList(35, { footer: "text", delaysMs: [60_000] });
    await session.act({ ...scroll, until: "Loading" });
    await session.act(scroll);
    expect(await session.act(scroll)).toMatchObject({
      status: "no_effect",
      messageKey: "verdict.stillLoading",
    });
  });

  test("does not wait when it moves, or where nothing scrolls", async () => {
    const { timed, session } = await openList(15);
    expect((await timed(scroll)).tookMs).toBeLessThan(1000);
    await session.act({ action: "key", key: "back" });
    await session.observe({ elements: true });
    const verdict = await timed(scroll);
    expect(verdict.status).toBe("no_effect");
    expect(verdict.tookMs).toBeLessThan(3500);
  });
});

test("a flow's search goes on when rows have come out of view, which no dump shows", async () => {
  const { session, script, deviceId } = await openList(30, { delaysMs: [8000] }, dumps);
  await session.close();
  const yaml = "- scrollUntilVisible: {element: Member 28}";
  expect((await script.call("run_flow", { deviceIds: [deviceId], yaml })).error).toBeNull();
});
