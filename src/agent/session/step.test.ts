import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import type { Action } from "../../core/actions.ts";
import { createError } from "../../core/messages/errors.ts";
import { after, createTestSession, page } from "../testing/test-session.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const row = (top: number) => `bounds="[0,${top}][1080,${top + 150}]"`;
const text = (words: string, top: number) => `<node text="${words}" ${row(top)}/>`;
const button = (words: string, top: number) => `<node text="${words}" clickable="true" ${row(top)}/>`;
const list = (nodes: string, more = "") =>
  `<node scrollable="true" ${more} bounds="[0,300][1080,2100]">${nodes}</node>`;

/** A phone whose tree and picture depend on how many inputs it has had. */
async function phoneWith(nodesAfter: (inputs: number) => string, settings = {}, pictureAfter = page) {
  const parts = createTestSession(settings);
  const { hooks, state, session, show } = parts;
  let inputs = 0;
  Object.assign(state, { keyboardShown: false, takesText: false, editor: null });
  Object.assign(hooks, { isTreeQuick: true, nodes: nodesAfter(0) });
  hooks.onInput = () => {
    hooks.nodes = nodesAfter(++inputs);
    setTimeout(() => show(pictureAfter(inputs)), 50);
  };
  const { observationId } = (await after(session.observe())).facts;
  return {
    ...parts,
    inputs: () => inputs,
    act: async (action: Action) => (await after(session.act({ observationId, action }))).verdict,
    lastStep: () => session.history.steps.at(-1)!,
  };
}

describe("a target", () => {
  test("that is one text of a large control is touched on that text", async () => {
    const markers = text("Home, $450,000", 450) + text("Home, $799,000", 1725);
    const { act, lastStep } = await phoneWith(
      () => `<node content-desc="Map" clickable="true" bounds="[0,200][1080,2200]">${markers}</node>`,
    );
    await act({ action: "tap", label: "Home, $799,000" });
    expect(lastStep().touches).toMatchObject([{ y: 750 }]);
  });

  test("is not the search field that holds its words, while the results are on their way", async () => {
    const search = `<node class="android.widget.EditText" text="Anna" hint="Search" focused="true" ${row(100)}/>`;
    const { act, hooks, lastStep } = await phoneWith((inputs) => {
      if (inputs === 1) setTimeout(() => (hooks.nodes = search + button("Anna", 1125)), 1500);
      return inputs === 0 ? button("Recent search", 600) : search;
    });
    await act({
      action: "sequence",
      actions: [
        { action: "tap", label: "Recent search" },
        { action: "tap", label: "Anna" },
      ],
    });
    expect(lastStep().touches[1]).toMatchObject({ y: 500 });
  });

  test("that was a point is not its namesake in a dialog that came up", async () => {
    const form = text("Profile", 100) + button("Public", 285) + button("Next", 525);
    const dimmed = (seed: number) => page(seed).box([0, 0, 411, 900], 20 * seed);
    const dialog = text("Everyone will see this", 1200) + button("Not now", 1400) + button("Next", 1600);
    const { act, inputs } = await phoneWith((sent) => (sent === 0 ? form : dialog), {}, dimmed);
    const taps = [150, 250].map((y) => ({ action: "tap", x: 130, y }) as const);
    expect(await act({ action: "sequence", actions: taps })).toMatchObject({ status: "failed", ran: 1 });
    expect(inputs()).toBe(1);
  });
});

describe("a long scroll", () => {
  const rowsFrom = (first: number) =>
    Array.from({ length: 12 }, (_, at) => button(`Mail ${first + at}`, 300 + 150 * at)).join("");
  const sideways = { action: "scroll", direction: "right", until: "Mail 30" } as const;

  test("does not repeat a stroke that may swipe rows away", async () => {
    const { act, inputs } = await phoneWith((sent) => list(rowsFrom(sent)), { uncheckedTargets: "allow" });
    expect(await act(sideways)).toMatchObject({ status: "failed" });
    expect(inputs()).toBe(1);
  });

  test("goes sideways on the list that scrolls that way", async () => {
    const tabs = (name: string) =>
      `<node class="android.widget.HorizontalScrollView" scrollable="true" ${row(150)}><node text="${name}" bounds="[0,150][200,300]"/></node>`;
    const { act, questions, lastStep } = await phoneWith((sent) => tabs(`Tab ${sent}`) + list(rowsFrom(0)));
    expect(await act({ ...sideways, until: "Tab 3" })).toMatchObject({ status: "confirmed" });
    expect(lastStep().touches[0]?.y).toBeLessThan(125);
    expect(questions).toEqual([]);
  });

  test("finds the end of a list under a countdown", async () => {
    const { act, inputs } = await phoneWith(
      (sent) => text(`Ends in ${999 - sent}`, 100) + list(rowsFrom(0), 'can-scroll-backward="true"'),
    );
    expect(await act({ action: "scroll", direction: "down", read: true })).toMatchObject({
      messageKey: "verdict.nothingMoved",
    });
    expect(inputs()).toBe(2);
  });

  const spinner = `<node class="android.widget.ProgressBar" ${row(1950)}/>`;

  test("waits for a list that loads slowly", async () => {
    const { act } = await phoneWith((sent) => list(sent < 4 ? rowsFrom(0) + spinner : rowsFrom(6)));
    expect(await act({ action: "scroll", direction: "down", until: "Mail 15" })).toMatchObject({
      status: "confirmed",
    });
  });

  test("does not call a list ended while it is loading", async () => {
    const { act } = await phoneWith((sent) => list(rowsFrom(Math.min(sent, 1)) + spinner));
    expect(await act({ action: "scroll", direction: "down", read: true })).toMatchObject({
      status: "failed",
      messageKey: "verdict.stillLoading",
    });
  });

  test.each([
    ["Loading…", "down", 1950, "verdict.stillLoading"],
    ["正在加载...", "down", 1950, "verdict.stillLoading"],
    ["Loading more messages", "up", 300, "verdict.stillLoading"],
    ["Loading…", "up", 1950, "verdict.nothingMoved"],
    ["Loading dock", "down", 1950, "verdict.nothingMoved"],
  ] as const)("that meets %s going %s, at %i, has %s", async (words, direction, top, messageKey) => {
    const { act } = await phoneWith(() => list(rowsFrom(0) + text(words, top)));
    expect(await act({ action: "scroll", direction, read: true })).toMatchObject({ messageKey });
  });

  test("finds the end of a list with a carousel in it", async () => {
    const slides = ["Sale", "New", "Gifts"];
    const nodes = (turns: number) => list(text(slides[turns % 3]!, 300) + rowsFrom(0));
    const { act, hooks } = await phoneWith(() => nodes(0));
    let turns = 0;
    setInterval(() => (hooks.nodes = nodes(++turns)), 2000);
    expect(await act({ action: "scroll", direction: "down", read: true })).toMatchObject({
      messageKey: "verdict.readToEnd",
    });
  });

  test("finds the end of a list with a price in it that keeps changing", async () => {
    let price = 0;
    const nodes = () => list(text(`Gold ${price}`, 300) + rowsFrom(0));
    const { act, hooks } = await phoneWith(nodes);
    setInterval(() => {
      price++;
      hooks.nodes = nodes();
    }, 2500);
    const { messageKey } = await act({ action: "scroll", direction: "down", until: "Mail 30" });
    expect(messageKey).toBe("verdict.notInList");
  });

  test("goes on through rows that are all alike, and come to lie as they did before", async () => {
    const photos = (offset: number) =>
      Array.from({ length: 10 }, (_, at) => button("Photo", 300 + offset + 150 * at)).join("");
    const { act } = await phoneWith((sent) => list(sent < 8 ? photos(75 * (sent % 2)) : rowsFrom(0)));
    expect(await act({ action: "scroll", direction: "down", until: "Mail 3" })).toMatchObject({
      status: "confirmed",
    });
  });

  test("that is paused while it waits for rows stops at once, and claims no end", async () => {
    const { act, session, inputs } = await phoneWith((sent) => {
      if (sent === 2) setTimeout(() => session.pauses.begin("script", createError("session.paused")), 1500);
      return list(rowsFrom(Math.min(sent, 1)));
    });
    const { status, message } = await act({ action: "scroll", direction: "down", read: true });
    expect([status, inputs()]).toEqual(["failed", 2]);
    expect(message).toContain('"Mail 12"');
  });

  test("that is paused gives the text that has passed", async () => {
    const { act, session } = await phoneWith((sent) => {
      if (sent === 4) session.pauses.begin("script", createError("session.paused"));
      return list(rowsFrom(7 * sent));
    });
    const { status, message } = await act({ action: "scroll", direction: "down", read: true });
    expect(status).toBe("failed");
    expect(message).toMatch(/"Mail 0" .*"Mail 39"/);
  });

  test.each([
    ["with a quote in it", 'open"sesame\\', text("open&quot;sesame\\", 400), "sesame"],
    [
      "in boxes",
      "4711",
      ["4", "7", "1", "1"].map((digit, at) => text(digit, 400 + 150 * at)).join(""),
      '"7"',
    ],
  ])("keeps no secret %s that it passes", async (_, secret, nodes, part) => {
    const { act, session, lastStep } = await phoneWith((sent) => list(sent === 1 ? nodes : rowsFrom(10)));
    session.history.masker.add(secret);
    await act({ action: "scroll", direction: "down", read: true });
    expect(lastStep().verdict?.message).toContain("Mail 12");
    expect(lastStep().verdict?.message).not.toContain(part);
  });
});

test("a scroll that waits for rows sends no stroke to a page that opened meanwhile", async () => {
  const { act, state, show, inputs } = await phoneWith(
    () => list(text("Mail", 300)),
    {},
    () => page(0),
  );
  setTimeout(() => {
    state.activity = "com.example.app.Other";
    show(page(3));
  }, 2500);
  expect(await act({ action: "scroll", direction: "down" })).toMatchObject({ messageKey: "verdict.changed" });
  expect(inputs()).toBe(1);
});

test("a screen that the task comes back to is the newest evidence", async () => {
  const { act, session } = await phoneWith(
    (sent) => button("Wi-Fi", 300) + text(sent === 1 ? "Off" : "On", 500),
  );
  const tap = { action: "tap", label: "Wi-Fi" } as const;
  await act({ action: "sequence", actions: [tap, tap] });
  expect(session.results.seen.screens.at(-1)?.lines).toEqual(["Wi-Fi", "On"]);
});

test("a password is not kept from a route that stops before its field", async () => {
  const { act, session } = await phoneWith(() => button("Log in", 300));
  await act({
    action: "sequence",
    actions: [
      { action: "tap", label: "Log in" },
      { action: "type", label: "Email", text: "ada@example.com" },
      { action: "type", label: "Password", text: "hunter22" },
    ],
  });
  expect(JSON.stringify(session.history.steps)).toContain("ada@example.com");
  expect(JSON.stringify(session.history.steps)).not.toContain("hunter22");
});
