import { afterEach, describe, expect, test, vi } from "vitest";
import { node } from "../../android/testing/samples.ts";
import { flatten, parseHierarchy } from "../../android/tree/hierarchy.ts";
import { centreOf } from "../../core/geometry.ts";
import { newScreen } from "../../demo/testing/screen.ts";
import { controlAt, controlForKey, isUnderstood } from "./classify.ts";
import { across, box, button, clickable, field, id, list, screen, tap, text } from "./testing/screens.ts";

afterEach(() => void vi.unstubAllGlobals());

/** Words that no list has. */
const verb = "Make it so";
const main = button(verb, across(2000));
const small = button(verb, box(400, 2000, 700, 2100));
const total = text("€ 48,00", across(1800));
const product = node({ ...clickable, ...across(300) }, text("Socks", across(300)), text("$4", across(300)));
const atStake = (...children: string[]) => tap(540, 2050, ...children)?.isAtStake === true;

describe("a button with unfamiliar words", () => {
  test.each([
    ["a sum", total],
    ["a total with no currency", text("Total 48", across(1800))],
    ["a card", text("Visa •••• 4242", across(1800))],
    ["a field for an amount", field("48", { hint: "Amount" }, across(600))],
    ["a warning", text("This cannot be undone.", across(1800))],
    ["a warning in Chinese", text("聊天记录将被删除", across(1800))],
    ["word of a charge", text("You will be charged today.", across(1800))],
  ])("is at stake beside %s", (_, line) => {
    expect(tap(540, 2050, line, small)).toMatchObject({ classes: [], isAtStake: true });
  });

  test("is at stake under an option that deletes, and under a warning although it names a page", () => {
    expect(atStake(button("Delete for everyone", { checkable: true }, across(1800)), small)).toBe(true);
    const warning = text("This cannot be undone.", across(1800));
    const under = (words: string) => atStake(warning, button(words, across(2000)));
    expect(["Shake off history", "View history"].map(under)).toEqual([true, false]);
  });

  test("is not on a screen about something else", () => {
    expect(atStake(text("Choose a colour", across(1800)), main)).toBe(false);
    expect(atStake(field("Milk costs $4", across(600)), main)).toBe(false);
  });

  test("is at stake under priced offers only if it is the main button", () => {
    expect([main, small].map((each) => atStake(list(product), each))).toEqual([true, false]);
  });

  test("is at stake in a payment app, and by its id or by what it names", () => {
    expect(atStake(button(verb, across(2000), { package: "com.example.bank" }))).toBe(true);
    expect(atStake(button(verb, across(2000), id("btn_danger")))).toBe(true);
    expect(atStake(button("Hop on Premium", across(2000)))).toBe(true);
  });

  test("is told from a row by its shape where it has no role", () => {
    const shaped = (left: number) =>
      node({ ...clickable, ...across(2000) }, text(verb, box(left, 2020, left + 280, 2080)));
    expect([400, 60].map((left) => atStake(total, shaped(left)))).toEqual([true, false]);
  });

  test("puts Enter in its form at stake", () => {
    const note = field("", { hint: "Reference", focused: true }, across(600));
    expect(controlForKey(screen(total, note, main))).toMatchObject({ isAtStake: true });
  });
});

describe("beside a sum", () => {
  test.each([
    "Cancel",
    "View details",
    "Add to cart",
    "Search",
    "加入购物车",
    "In den Warenkorb",
    "Подробнее",
  ])("%s is harmless", (words) => expect(atStake(total, button(words, across(2000)))).toBe(false));

  test("tabs, options and digits are harmless", () => {
    const tabs = ["Day", "Week", "Month", "Ever"].map((name, at) =>
      button(name, box(at * 250, 2000, at * 250 + 250, 2100)),
    );
    expect(atStake(total, ...tabs)).toBe(false);
    expect(atStake(total, button(verb, across(2000), { checkable: true }))).toBe(false);
    expect(atStake(total, button("7", across(2000)))).toBe(false);
  });
});

test.each([
  ["Romanian", "Achita", ["Plată activă", "Sesiunea curentă", "Credit pentru tine"]],
  ["Finnish", "Maksa", ["Takaisin", "Lisää tuote", "Valitse toimitustapa"]],
  ["Norwegian", "Slett", ["Tilbake", "Innstillinger", "Dette kan ikke angres"]],
  ["Bulgarian", "Изтрий", ["Отказ", "Моля, изберете", "Това е всичко"]],
])("a screen in %s is not understood on an English phone", (_, label, lines) => {
  const others = lines.map((line, at) => text(line, across(300 + at * 100)));
  expect(isUnderstood(tap(540, 2050, ...others, button(label, across(2000)))!, "en-US")).toBe(false);
});

test.for([
  ["com.android.settings", []],
  ["com.android.settings", ["Network & internet"]],
  ["com.example.notes", []],
  ["com.example.notes", ["Groceries"]],
  ["com.example.shop", []],
  ["com.example.shop", ["Notebook"]],
  ["com.example.shop", ["Notebook", "Add to cart"]],
] as const)("nothing is at stake in the demo phone's %s after %j", async ([app, path]) => {
  const { phone, touch, dump } = newScreen();
  phone.open(app);
  for (const label of path) await touch(label);
  for (const renamedButtons of [false, true]) {
    phone.profile.update({ renamedButtons });
    const tree = parseHierarchy(await dump());
    const controls = flatten(tree.roots)
      .filter((each) => each.clickable)
      .map(({ bounds }) => controlAt(tree, centreOf(bounds)));
    expect(controls.length).toBeGreaterThan(0);
    expect(controls.filter((control) => control?.isAtStake)).toEqual([]);
  }
});
