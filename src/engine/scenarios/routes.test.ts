import { describe, expect, test } from "vitest";
import type { Action, SingleAction } from "../../core/actions.ts";
import { createDemoEngine } from "../testing/demo-engine.ts";

const open = (app: string) => ({ action: "open_app", app }) as const;
const tap = (label: string) => ({ action: "tap", label }) as const;
const type = (label: string, text: string) => ({ action: "type", label, text }) as const;
const until = (text: string, direction: "up" | "down" = "down") =>
  ({ action: "scroll", direction, until: text }) as const;
const route = (...actions: SingleAction[]): Action => ({ action: "sequence", actions });
const toWifi = [open("Settings"), tap("Network & internet"), tap("Internet"), tap("Wi-Fi")];

async function setUp(...args: Parameters<ReturnType<typeof createDemoEngine>["lab"]>) {
  const app = createDemoEngine();
  const lab = await app.lab(...args);
  const steps = async () =>
    (await app.script.call("get_session", { sessionId: lab.session.sessionId })).steps;
  const inputs = async () => (await lab.control.inputLog()).length;
  return { ...app, ...lab, steps, inputs };
}

describe("a label", () => {
  test("is found however it is cased, spaced or hyphenated", async () => {
    const { session, control } = await setUp();
    await session.act(route(open("Settings"), tap("network  &  INTERNET"), tap("Internet")));
    expect(await session.act(tap("wi‑fi"))).toMatchObject({ status: "confirmed" });
    expect((await control.state()).settings.wifi).toBe(false);
  });

  test("that is missing, partial, disabled or on several controls is refused, and nothing is sent", async () => {
    const { session, inputs } = await setUp();
    await session.act(tap("Counter"));
    const before = await inputs();
    expect(await session.refused(tap("Subtract"))).toMatchObject({
      code: "element_not_found",
      executionState: "not_executed",
    });
    expect((await session.refused(tap("Hold"))).message).toContain('The nearest: "Hold me"');
    expect(await session.refused(tap("Disabled"))).toMatchObject({ messageKey: "element.disabled" });
    expect(await inputs()).toBe(before);

    await session.act({ action: "open_url", url: "lab://feed/2000" });
    const onFeed = await inputs();
    expect(await session.refused(tap("Reaction 1"))).toMatchObject({ messageKey: "label.ambiguous" });
    expect(await inputs()).toBe(onFeed);
  });

  test("serves a long press and a double tap", async () => {
    const { session, lab, answer } = await setUp();
    const acting = session.act(
      route(
        tap("Counter"),
        { action: "long_press", label: "Hold me" },
        { action: "double_tap", label: "Double tap me" },
      ),
    );
    await answer("Approve", { label: "Double tap me" });
    await acting;
    expect(await lab()).toMatchObject({ longPresses: 1, doubleTaps: 1 });
  });

  test("is refused on a screen whose text cannot be read", async () => {
    const { session, inputs } = await setUp({}, { tree: "off" });
    const before = await inputs();
    for (const action of [tap("Counter"), until("Hang")])
      expect(await session.refused(action)).toMatchObject({ code: "tree_unavailable" });
    expect(await inputs()).toBe(before);
  });

  test("is not looked for on another page than the one that was observed", async () => {
    const { session, control, lab } = await setUp();
    await session.act(tap("Counter"));
    await control.open("lab:feed");
    expect(await session.refused({ action: "long_press", label: "Hold me" })).toMatchObject({
      code: "screen_changed",
    });
    expect((await lab()).longPresses).toBe(0);
  });
});

describe("a route", () => {
  test.each(["works", "fatal"] as const)("crosses screens in one step (reader: %s)", async (treeReader) => {
    const { session, control, steps } = await setUp({ treeReader });
    const verdict = await session.act(route(...toWifi));
    expect(verdict).toMatchObject({ status: "confirmed", ran: 4 });
    expect((await control.state()).settings.wifi).toBe(false);
    const { clearances } = (await steps()).at(-1)!;
    expect(clearances.slice(1).map(({ label }) => label)).toEqual(
      ["Network & internet", "Internet", "Wi-Fi"].map((label) => expect.stringContaining(label)),
    );
  });

  test("stops at a label that is not there, and says how far it came", async () => {
    const { session, control } = await setUp();
    const verdict = await session.act(route(...toWifi.with(2, tap("Connections"))));
    expect(verdict).toMatchObject({ status: "failed", ran: 2 });
    expect(verdict.message).toContain('"Connections"');
    expect((await control.state()).settings.wifi).toBe(true);
  });

  test("stops at a tap that does nothing", async () => {
    const { session, control } = await setUp();
    const verdict = await session.act(route(...toWifi.slice(0, 2), tap("Private DNS"), tap("Airplane mode")));
    expect(verdict).toMatchObject({ status: "failed", ran: 3 });
    expect((await control.state()).settings.airplaneMode).toBe(false);
  });

  test("waits for a page that comes late", async () => {
    const { session, lab } = await setUp();
    const verdict = await session.act(
      route(tap("Late page"), tap("Navigate up"), tap("Counter"), tap("Add")),
    );
    expect(verdict).toMatchObject({ status: "confirmed", ran: 4 });
    expect((await lab()).counter).toBe(1);
  });

  test("gives the text of a screen on the way, when it is asked to read it", async () => {
    const { session, steps } = await setUp();
    const { message } = await session.act(
      route(open("Messages"), tap("Dentist"), { action: "read_screen" }, open("Lab")),
    );
    // The row begins with its avatar's letter.
    expect((await steps()).at(-1)?.clearances[1]?.label).toBe("Dentist");
    expect(message).toMatch(/Action 3:.*The text, in order:.*"Your check-up is due.*Reply YES to confirm\."/);
  });

  test("looks for a label again when a toast has come over it", async () => {
    const { session, control, lab } = await setUp({ treeReadMs: 200 });
    await session.act(tap("Counter"));
    const acting = session.act(tap("Add"));
    await control.toast("Something else has happened on this phone");
    expect(await acting).toMatchObject({ status: "confirmed" });
    expect((await lab()).counter).toBe(1);
  });

  test("holds ten actions, and no point after it has left the screen", async () => {
    const { session, lab } = await setUp();
    const adds = Array<SingleAction>(9).fill(tap("Add"));
    expect(await session.act(route(tap("Counter"), ...adds))).toMatchObject({ ran: 10 });
    expect((await lab()).counter).toBe(9);
    expect((await session.refused(route(tap("Add"), tap("Add"), ...adds))).message).toContain("two to ten");
    expect((await session.refused(route(open("Notes"), { action: "tap", x: 5, y: 5 }))).message).toContain(
      "use labels",
    );
  });

  test("sends no point to a page that an earlier tap opened", async () => {
    const { session, pointOf, lab } = await setUp();
    const verdict = await session.act(route(tap("Counter"), { action: "tap", ...(await pointOf("Hang")) }));
    expect(verdict).toMatchObject({ status: "failed", ran: 1 });
    expect(await lab()).toMatchObject({ page: "Counter", counter: 0 });
  });

  test("asks at the input that sends, wherever that is in it, and goes no further when denied", async () => {
    const { session, control, answer } = await setUp();
    const refused = session.refused(
      route(open("Messages"), tap("Dentist"), type("Text message", "YES"), tap("Send"), ...toWifi),
    );
    await answer("Deny", { label: "Send" });
    expect(await refused).toMatchObject({ code: "approval_denied", executionState: "executed" });
    const { conversations, settings } = await control.state();
    expect(conversations[0]?.messages).toHaveLength(3);
    expect(settings.wifi).toBe(true);
  });
});

describe("a form", () => {
  const values = { name: "Ada", story: "Once upon a time", code: "4711" };

  test("is filled by labels", async () => {
    const { session, lab } = await setUp();
    const verdict = await session.act(
      route(tap("Form"), type("Code", values.code), type("Name", values.name), type("Story", values.story)),
    );
    expect(verdict).toMatchObject({ status: "confirmed", ran: 4, textCheck: "matches" });
    expect((await lab()).fields).toMatchObject(values);
  });

  test.each(["label", "point"])("is filled although the keyboard covers a later %s", async (by) => {
    const { session, control, pointOf } = await setUp();
    await control.open("tickets:survey");
    await session.observe();
    const actions: SingleAction[] = [];
    for (const label of ["Answer 1", "Answer 9", "Answer 2"])
      actions.push({
        action: "type",
        text: `To ${label}`,
        ...(by === "label" ? { label } : await pointOf(label)),
      });
    const verdict = await session.act(route(...actions));
    expect(verdict, verdict.message).toMatchObject({ status: "confirmed", ran: 3, textCheck: "matches" });
    await session.act({ action: "key", key: "back" });
    const { elements } = await session.observe({ elements: true });
    const fields = elements!.filter(({ role }) => role === "field").map(({ label }) => label);
    expect([fields[0], fields[1], fields[8]]).toEqual(["To Answer 1", "To Answer 2", "To Answer 9"]);
  });

  test("is never told that text went nowhere, when its field is only out of view", async () => {
    const { session, control } = await setUp();
    await control.open("tickets:survey");
    await session.observe();
    await session.act(tap("Answer 9"));
    expect(await session.act({ action: "type", text: "Yes" })).toMatchObject({ textCheck: "unchecked" });
  });

  test("goes on after a tap on the field that has the focus", async () => {
    const { session, lab } = await setUp();
    await session.act(route(tap("Form"), tap("Name")));
    expect(await session.act(route(tap("Name"), { action: "type", text: "Ada" }))).toMatchObject({ ran: 2 });
    expect((await lab()).fields.name).toBe("Ada");
  });
});

describe("scrolling until a text", () => {
  test("goes far down a long list in one operation, and comes back", async () => {
    const { session, lab, steps } = await setUp({}, { maxOperations: 5 });
    await session.act(tap("Long list"));
    expect(await session.act(until("Row 70"))).toMatchObject({ messageKey: "verdict.scrolledTo" });
    expect((await lab()).firstVisibleRow).toBeGreaterThan(55);
    expect((await steps()).at(-1)?.touches).toHaveLength(2);
    await session.act(until("Row 50", "up"));
    expect((await lab()).firstVisibleRow).toBeLessThanOrEqual(50);
  });

  test("reads a sideways strip without the rest of its page, and says when nothing moved", async () => {
    const { session } = await setUp();
    await session.act(tap("Long list"));
    const read = (direction: "left" | "right") => session.act({ action: "scroll", direction, read: true });
    expect(await read("left")).toMatchObject({ messageKey: "verdict.nothingMoved" });
    const cards = Array.from({ length: 20 }, (_, at) => `"Card ${at + 1}"`).join(" ");
    expect((await read("right")).message.split("in order: ")[1]).toBe(cards);
  });

  test("sends nothing if the text shows already", async () => {
    const { session, inputs } = await setUp();
    const before = await inputs();
    expect(await session.act(until("Counter"))).toMatchObject({ status: "confirmed" });
    expect(await inputs()).toBe(before);
  });

  test("stops a route at the end of a list that lacks the text", async () => {
    const { session } = await setUp();
    const verdict = await session.act(
      route({ action: "open_url", url: "lab://feed/50" }, until("Article 61"), tap("Article 60")),
    );
    expect(verdict).toMatchObject({ status: "failed", ran: 2 });
    expect(verdict.message).toContain('The list stopped moving without showing "Article 61"');
  });

  test("leaves the text where the next action can tap it", async () => {
    const { session, lab } = await setUp();
    await session.act(
      route({ action: "open_url", url: "lab://feed/50" }, until("Article 47"), tap("Article 47")),
    );
    expect((await lab()).page).toBe("Thread");
  });
});

describe("a verdict", () => {
  test("names a switch's new state, and the text that came and went", async () => {
    const { session } = await setUp();
    await session.act(route(...toWifi.slice(0, 3)));
    const { message } = await session.act(tap("Wi-Fi"));
    expect(message).toContain('"Wi-Fi" is off now.');
    expect(message).toMatch(/Appeared: "Wi-Fi is off".*Gone: "Home network"/);
  });

  test("says of a sequence what each action brought about", async () => {
    const { session } = await setUp();
    await session.act(route(...toWifi.slice(0, 2)));
    const { details } = await session.act(route(tap("Internet"), tap("Wi-Fi")));
    const [, first, last] = details!
      .map(({ messageKey, message }) => (messageKey === "detail.action" ? "|" : message))
      .join("")
      .split("|");
    expect(first).toContain('Appeared: "Wi-Fi"');
    expect(last).toContain('"Wi-Fi" is off now.');
  });

  test("gives the field's contents, the keyboard and a toast", async () => {
    const { session } = await setUp();
    await session.act({ action: "open_url", url: "notes://new" });
    const typed = await session.act(type("Note", 'Oat "milk"'));
    expect(typed.message).toContain('Its text is now "Oat \\"milk\\"".');
    expect((await session.act(tap("Save"))).message).toContain('A toast said "Give the note a title".');
    expect((await session.act({ action: "key", key: "back" })).message).toMatch(/keyboard closed\.$/);
  });

  test("tells the end of a list from its middle, and from a missed scroll", async () => {
    const { session } = await setUp();
    const scroll = (direction: "up" | "down") => session.act({ action: "scroll", direction });
    await session.act(tap("Long list"));
    expect(await scroll("up")).toMatchObject({ status: "no_effect", messageKey: "verdict.listEnds" });
    await scroll("down");
    expect((await scroll("down")).message).not.toContain("end of the list");
    expect((await scroll("up")).message).not.toContain("end of the list");
    expect((await scroll("up")).message).toContain("This is the end of the list");
  });

  test("is stored without the screen's text for someone who keeps no screenshots", async () => {
    const { person, script, lab } = createDemoEngine();
    await person.call("save_settings", { screenshots: "none" });
    const { session } = await lab();
    const steps = () => script.call("get_session", { sessionId: session.sessionId });
    expect((await session.act(tap("Counter"))).message).toContain("Hold me");
    expect(JSON.stringify(await steps())).not.toContain("Hold me");
  });
});
