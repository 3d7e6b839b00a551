import { describe, expect, test } from "vitest";
import { onTestApp, type View } from "../../testing/test-app-flows.ts";

const checks = (command: string, selectors: string[]) =>
  selectors.map((selector) => `- ${command}: ${selector}`).join("\n");
const sees = (present: string[], absent: string[] = []) =>
  `${checks("assertVisible", present)}\n${checks("assertNotVisible", absent)}`;
const taps = (...selectors: string[]) => checks("tapOn", selectors);

/** The views lie one under the other, with their centres at x 100 and at y 100, 160 and so on. */
const rows = (...views: View[]) =>
  views.map((view, at): View => ({ at: [20, 80 + 60 * at, 160, 40], ...view }));
const centresOfRows = (...indexes: number[]) => indexes.map((at) => [100, 100 + 60 * at]);

describe.each([
  ["the tree reader", "works"],
  ["dumps", "fatal"],
] as const)("through %s", (_, treeReader) => {
  const showing = (...views: View[]) => onTestApp(views, { treeReader });

  test("an element is seen by its text, id or size, and a check sends no input", async () => {
    const { pass, fail, control } = await showing({ id: "price", text: "Two euros", at: [20, 80, 121, 61] });
    await pass(
      sees(
        [
          "{text: Two euros}",
          "{id: price}",
          "{text: Two euros, id: price}",
          "{width: 121, height: 61}",
          "{width: 120, height: 60, tolerance: 1}",
        ],
        ["Two", "{id: cost}", "{text: Two euros, id: cost}", "{width: 120, height: 60}"],
      ),
    );
    for (const step of [
      "assertVisible: Nine euros",
      "assertVisible: {id: cost}",
      "assertNotVisible: {id: price}",
    ])
      expect((await fail(`- ${step}`)).reason?.code).toBe("flow_mismatch");
    expect(await control.inputLog()).toEqual([]);
  });

  test("a text is a pattern in any case and across lines, or else the very text", async () => {
    const texts = ["Brew the tea", "Green\ntea leaves", "1984", "+4930", "(Sold out)"];
    const { pass, touches } = await showing(...rows(...texts.map((text) => ({ text }))));
    await pass(
      taps(".*THE.*", "green.*", "Green tea leaves", "Green\\ntea leaves", "1984", "\\+4930", "(Sold out)"),
    );
    expect(await touches()).toEqual(centresOfRows(0, 1, 1, 1, 2, 3, 4));
  });

  test("an id matches whole, with or without its package", async () => {
    const { pass, touches } = await showing(
      ...rows({ id: "org.other:id/old_total" }, { id: "org.other:id/total" }),
    );
    await pass(taps("{id: total}", "{id: .*total}", "{id: 'org.other:id/total'}"));
    expect(await touches()).toEqual(centresOfRows(1, 0, 1));
  });

  test("a position picks each of the eight neighbours, and no layout around them", async () => {
    const names = ["NW", "N", "NE", "W", "Hub", "E", "SW", "S", "SE"];
    const { pass, touches } = await showing(
      ...names.map((text, at): View => ({
        text,
        at: [20 + 80 * (at % 3), 80 + 80 * Math.floor(at / 3), 80, 80],
      })),
    );
    await pass(
      taps(
        "{above: Hub, leftOf: Hub}",
        "{above: {text: Hub}, rightOf: {text: NW}}",
        "{above: Hub, rightOf: Hub}",
        "{leftOf: Hub, below: NW}",
        "{rightOf: Hub, below: NE}",
        "{below: Hub, leftOf: Hub}",
        "{below: Hub, rightOf: SW}",
        "{below: Hub, rightOf: Hub}",
      ),
    );
    const places = [0, 1, 2, 3, 5, 6, 7, 8].map((at) => [60 + 80 * (at % 3), 120 + 80 * Math.floor(at / 3)]);
    expect(await touches()).toEqual(places);
  });

  test("of twins, the one that meets the position is tapped", async () => {
    const { pass, touches } = await showing(...rows({ id: "star" }, { text: "Oolong" }, { id: "star" }));
    await pass(taps("{below: Oolong}", "{id: star, below: Oolong}"));
    expect(await touches()).toEqual(centresOfRows(2, 2));
  });

  test("an index counts from the top of the screen, and may be computed", async () => {
    const { pass, touches } = await showing(...rows({ text: "Cup A" }, { text: "Cup B" }).reverse());
    await pass(`${taps("{text: Cup.*, index: 0}", "{text: Cup.*, index: '${2 - 1}'}")}
${sees(["{text: Cup.*, index: 1}"], ["{text: Cup.*, index: 2}"])}`);
    expect(await touches()).toEqual(centresOfRows(0, 1));
  });

  test("a clickable match comes first", async () => {
    const { pass, touches } = await showing(
      ...rows({ text: "Menu" }, { text: "Menu", onTap: () => undefined }),
    );
    await pass(taps("Menu"));
    expect(await touches()).toEqual(centresOfRows(1));
  });

  test("of nested matches only the innermost counts, and it must meet the whole selector", async () => {
    const inner: View = { text: "Mint", at: [40, 100, 40, 40] };
    const { pass, touches } = await showing(
      { text: "Mint", id: "card", at: [20, 80, 200, 120], children: [{ text: "Mint", children: [inner] }] },
      { text: "Mint", at: [20, 220, 200, 40] },
    );
    await pass(`${sees(["{text: Mint, index: 1}"], ["{text: Mint, index: 2}"])}
${taps("Mint", "{text: Mint, id: card}")}`);
    expect(await touches()).toEqual([
      [60, 120],
      [120, 140],
    ]);
  });

  test("traits tell a text, a square and a long text", async () => {
    const { pass, touches } = await showing(
      { id: "blank", at: [20, 40, 160, 40] },
      { text: "Wide", at: [20, 80, 160, 40] },
      { text: "Even", at: [20, 140, 80, 80] },
      { text: "leaf ".repeat(41), at: [20, 240, 200, 120] },
    );
    await pass(taps("{traits: text}", "{traits: square}", "{traits: long-text}"));
    expect(await touches()).toEqual([
      [100, 100],
      [60, 180],
      [120, 300],
    ]);
  });

  test("each state is matched as it is now", async () => {
    const { pass, app } = await showing();
    const option: View = {
      id: "option",
      at: [20, 80, 160, 40],
      checked: true,
      selected: true,
      field: app.field,
    };
    const flip = (): void => {
      Object.assign(option, { checked: false, selected: false, disabled: true, field: undefined });
    };
    app.show(option, { text: "Flip", at: [20, 140, 160, 40], onTap: flip });
    app.focus();
    const states = (value: boolean) =>
      ["checked", "selected", "enabled", "focused"].map((state) => `{id: option, ${state}: ${value}}`);
    await pass(`${sees(states(true), states(false))}\n- tapOn: Flip\n${sees(states(false), states(true))}`);
  });

  test("a container is found by a child, or by all of its descendants", async () => {
    const heading: View = {
      id: "top",
      at: [20, 80, 200, 40],
      children: [{ text: "Sencha", at: [20, 80, 80, 40] }],
    };
    const stock: View = { text: "In stock", disabled: true, at: [20, 140, 80, 40] };
    const { pass, touches } = await showing({
      id: "card",
      at: [20, 80, 200, 120],
      children: [{ children: [heading, stock] }],
    });
    await pass(`${sees(
      [
        "{id: card, containsDescendants: [{text: Sencha}, {text: In stock, enabled: false}]}",
        "{id: top, containsDescendants: [{text: Sencha}]}",
      ],
      [
        "{id: card, containsDescendants: [{text: Sencha}, {text: Sold out}]}",
        "{id: top, containsDescendants: [{text: In stock}]}",
        "{id: card, containsChild: Sencha}",
      ],
    )}
${taps("{containsChild: {text: Sencha}}")}`);
    expect(await touches()).toEqual([[120, 100]]);
  });

  test("childOf searches within its parent alone", async () => {
    const group = (text: string, child: string): View => ({ text, children: [{ text: child }] });
    const { pass, touches } = await showing(
      ...rows(group("Home", "Edit"), group("Office", "Edit"), group("Cabin", "Edited")),
    );
    await pass(`${sees([], ["{text: Edit, childOf: {text: Cabin}}"])}
${taps("{text: Edit, childOf: {text: Office}}")}`);
    expect(await touches()).toEqual(centresOfRows(1));
  });
});

test("nested relations hold while a neighbour's text changes at every read", async () => {
  let reads = 0;
  const ticker: View = {
    at: [40, 150, 100, 20],
    get text() {
      return `Read ${reads++}`;
    },
  };
  const middle: View = { id: "middle", at: [30, 130, 180, 100], children: [{ id: "core" }, ticker] };
  const { pass } = await onTestApp([
    { text: "Ceiling", at: [20, 60, 100, 20] },
    { text: "Floor", at: [20, 300, 100, 20] },
    { id: "outer", at: [20, 100, 200, 160], children: [middle] },
  ]);
  await pass(
    sees([
      "{id: outer, containsChild: {id: middle, containsChild: {id: core}, below: Ceiling, above: Floor}}",
    ]),
  );
  expect(reads).toBeGreaterThan(1);
});

test.each([
  ["parent", "Loading", "Edit"],
  ["child", "Office", "Loading"],
])("childOf waits for a %s that comes late", async (_, parent, child) => {
  const card = (text: string, inner: string) => rows({ text, children: [{ text: inner }] });
  const { pass, app } = await onTestApp(card(parent, child));
  setTimeout(() => app.show(...card("Office", "Edit")), 3000);
  const { durationMs } = await pass(sees(["{text: Edit, childOf: Office}"]), {
    limits: { findLimitMs: 6000 },
  });
  expect(durationMs).toBeGreaterThan(2000);
});

test("an element counts while part of it is on the screen, or while it fills the screen", async () => {
  // Only a web page has bounds beyond the screen's. Maestro cuts them too on Android, so even a sliver counts.
  const children: View[] = [
    { id: "third", at: [222, 100, 150, 100] },
    { id: "huge", at: [-900, -900, 2000, 2400] },
    { id: "sliver", at: [262, 300, 110, 100] },
    { id: "beside", at: [272, 100, 100, 100] },
    { id: "over", at: [0, -100, 100, 100] },
  ];
  const { pass } = await onTestApp([{ lazyTree: { built: true }, children }]);
  await pass(sees(["{id: third}", "{id: huge}", "{id: sliver}"], ["{id: beside}", "{id: over}"]));
});

test("a failure tells a missing parent from a missing child, and names an index that is too high", async () => {
  const { fail } = await onTestApp(rows({ id: "card", children: [{ text: "Street" }] }, { text: "Edit" }));
  const failure = async (selector: string) => {
    const { reason, mismatch } = await fail(taps(selector));
    return [reason?.message, ...(mismatch?.nearest ?? []).map(({ text, why }) => `${text}: ${why.message}`)];
  };
  expect(await failure("{text: Edit, childOf: {id: card}}")).toEqual([
    expect.stringMatching(/^“Edit, inside id card” did not appear/),
    "Edit: It does not meet “childOf”.",
  ]);
  expect(await failure("{text: Edit, childOf: {id: crad}}")).toEqual([
    expect.stringContaining("nothing on the screen matches “id crad”"),
    "Edit: Nothing on the screen matches its “childOf”.",
  ]);
  for (const selector of ["{text: Zebra, childOf: {id: crad}}", "{childOf: {id: crad}}"])
    expect(await failure(selector)).toEqual([
      expect.stringContaining("nothing on the screen matches “id crad”"),
    ]);
  expect(await failure("{text: Street, childOf: {id: card}, index: 1}")).toEqual([
    expect.stringMatching(/^“Street, inside id card, index 1” did not appear/),
    "Street: It does not meet “index”.",
  ]);
});

test("a CSS selector is refused before any step runs", async () => {
  const { fail, control } = await onTestApp();
  const { reason, failedStep } = await fail("- back\n- tapOn: {css: .cart}");
  expect([reason?.message, failedStep?.line]).toEqual([expect.stringContaining("CSS selector"), 5]);
  expect(await control.inputLog()).toEqual([]);
});
