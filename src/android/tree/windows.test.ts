import { expect, test } from "vitest";
import { agreesWithDump, isSameTree, isWorthComparing } from "./compare.ts";
import { listElements } from "./elements.ts";
import { flatten, parseHierarchy } from "./hierarchy.ts";
import { parseWindows } from "./windows.ts";

const screen = { width: 1000, height: 2000 };
const xml = (...nodes: string[]) => `<hierarchy rotation="0">${nodes.join("")}</hierarchy>`;
const button = (text: string, bounds = "[0,100][1000,300]", more = "") =>
  `<node class="Button" text="${text}" clickable="true" bounds="${bounds}" ${more} />`;
const window = (type: number, state: "active" | "focused" | "", bounds: string, ...inside: string[]) =>
  `<node window-type="${type}" window-active="${state === "active"}" window-focused="${state !== ""}" window-bounds="${bounds}" bounds="${bounds}">${inside.join("")}</node>`;
const whole = "[0,0][1000,2000]";
const app = (...inside: string[]) => window(1, "active", whole, ...inside);
const words = (...windows: string[]) =>
  flatten(parseWindows(xml(...windows)).roots).flatMap(({ text }) => text || []);

test("the keyboard gives its bounds and none of its words, even while it is the active window", () => {
  const keyboard = window(2, "active", "[0,1200][1000,2000]", button("hunter2", "[0,1200][1000,1300]"));
  const tree = parseWindows(
    xml(keyboard, window(1, "focused", whole, button("Save"), button("Tab", "[0,1800][1000,2000]"))),
  );
  expect(tree.keyboard).toEqual([0, 1200, 1000, 2000]);
  expect(JSON.stringify(tree)).not.toContain("hunter2");
  expect(listElements(tree, screen).elements.map(({ label }) => label)).toEqual(["Save"]);
});

test("a dialog hides the page beneath it, a popup lies over it, and a split screen has both apps", () => {
  const page = window(1, "", whole, button("Page"));
  expect(words(window(1, "active", "[0,0][1000,900]", button("Dialog")), page)).toEqual(["Dialog"]);
  expect(words(window(1, "", "[0,0][1000,900]", button("Popup")), app(button("Page")))).toEqual([
    "Page",
    "Popup",
  ]);
  const lower = window(1, "", "[0,1000][1000,2000]", button("Lower", "[0,1100][1000,1300]"));
  expect(words(window(1, "active", "[0,0][1000,990]", button("Upper")), lower)).toEqual(["Lower", "Upper"]);
});

test("the open shade is the screen, and a heads-up notification only covers it", () => {
  expect(words(window(3, "active", whole, button("Wi-Fi")), window(1, "", whole, button("Page")))).toEqual([
    "Wi-Fi",
  ]);
  const headsUp = window(3, "", "[0,0][1000,400]", button("Reply", "[0,50][1000,350]"));
  const tree = parseWindows(xml(headsUp, app(button("Covered"), button("Free", "[0,500][1000,700]"))));
  expect(listElements(tree, screen).elements.map(({ label }) => label)).toEqual(["Free"]);
});

test.each([
  ["no window", []],
  ["only the bars", [window(3, "", "[0,0][1000,80]", button("12:00"))]],
  ["an empty system window", [window(3, "active", whole)]],
])("%s is no tree", (_, windows) => {
  expect(() => parseWindows(xml(...windows))).toThrow(expect.objectContaining({ key: "tree.noWindow" }));
});

test("invisible nodes go, bounds are clipped, `checked` means checkable, and control characters pass", () => {
  const web = `<node class="WebView" bounds="[0,200][1000,1000]">${button("a\x1bb", "[0,100][1000,300]", 'checked="false"')}</node>`;
  const [, , node, ...rest] = flatten(
    parseWindows(xml(app(web, button("Hidden", whole, 'visible-to-user="false"')))).roots,
  );
  expect([node, rest]).toMatchObject([{ text: "a\x1bb", checkable: true, bounds: [0, 200, 1000, 300] }, []]);
});

test("the clock is no change of the tree, and a notification or the keyboard is", () => {
  const withAbove = (above: string) => parseWindows(xml(above, app(button("Page"))));
  const clock = (time: string) =>
    window(3, "", "[0,0][1000,80]", `<node text="${time}" bounds="[0,0][90,80]" />`);
  expect(isSameTree(withAbove(clock("9:00")), withAbove(clock("9:01")))).toBe(true);
  for (const other of [window(3, "", whole, button("Reply")), window(2, "", "[0,1200][1000,2000]")])
    expect(isSameTree(withAbove(clock("9:00")), withAbove(other))).toBe(false);
});

const rows = [button("One"), button("Two 🎉", "[0,300][1000,500]"), button("Three", "[0,500][1000,700]")];
const dump = parseHierarchy(xml(`<node bounds="${whole}">${rows.join("").replace("🎉", "..")}</node>`));

test("the reader agrees with a dump that spells emoji as dots", () => {
  expect(isWorthComparing(dump)).toBe(true);
  expect(agreesWithDump(parseWindows(xml(app(...rows))), dump)).toBe(true);
});

test.each([
  ["lacks a control", rows.slice(1).join("")],
  ["has one more", rows.join("") + button("Four")],
  ["has other words", rows.join("").replace("One", "Pay")],
  ["has another place", rows.join("").replace("[0,100][1000,300]", "[0,160][1000,360]")],
  ["takes no taps", rows.join("").replace('clickable="true"', "")],
  ["has a switch for a button", rows.join("").replace('text="One"', 'text="One" checked="true"')],
])("a reader that %s disagrees", (_, nodes) => {
  expect(agreesWithDump(parseWindows(xml(app(nodes))), dump)).toBe(false);
});
