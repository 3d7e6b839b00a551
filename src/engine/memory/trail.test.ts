import { expect, test } from "vitest";
import { Trail, type Move, type View } from "./trail.ts";

/** A screen of one activity with these buttons, each in a row of its own, and then these texts. */
const view = (buttons: string[], ...texts: string[]): View => ({
  activity: "Main",
  texts: new Set([...buttons, ...texts]),
  buttons: new Map(buttons.map((label, at) => [label, at])),
});
const tap = (label: string | null): Move => ({ kind: "tap", label });
const back: Move = { kind: "back" };

const home = view(["Orders", "Account", "More options"], "a", "b", "c");
const orders = view(["Returns"], "d", "e");
const account = view(["Privacy"], "f", "g");
const other = view([], "h");

function waysOf(start: View, ...moves: [Move, View | undefined][]) {
  const trail = new Trail();
  trail.see(start);
  for (const [move, after] of moves) trail.follow(move, after);
  trail.lose();
  const ways = trail.ways.map(({ steps, switches }) =>
    [...steps.map(({ label, scrolls }) => `${scrolls ? "↓" : ""}${label ?? "?"}`), ...switches].join(" > "),
  );
  return [...new Set(ways)].filter(Boolean);
}

test("a detour is dropped, whether Back or a tap undid it", () => {
  for (const undo of [back, tap(null)])
    expect(waysOf(home, [tap("Orders"), orders], [undo, home], [tap("Account"), account])).toEqual([
      "Account",
    ]);
});

test("a page on which something was done is no detour", () => {
  const flip: Move = { kind: "switch", label: "Sync" };
  expect(waysOf(home, [tap("Account"), account], [flip, account], [back, home])).toEqual(["Account > Sync"]);
  expect(waysOf(home, [tap("Orders"), orders], [{ kind: "work" }, home])).toEqual(["Orders"]);
});

test("a way ends where something was typed or changed", () => {
  const results = view(["Privacy"], "i", "j");
  for (const kind of ["other", "work"] as const)
    expect(waysOf(home, [tap("Orders"), orders], [{ kind }, results], [tap("Privacy"), other])).toEqual([
      "Orders",
    ]);
  expect(waysOf(home, [{ kind: "other" }, home], [tap("Account"), account])).toEqual([]);
});

test("a menu over the page is a step, and a tap that leaves the page as it was is none", () => {
  const menu = view(["Orders", "Account", "More options", "Help"], "a", "b", "c");
  expect(waysOf(home, [tap("More options"), menu], [tap("Help"), other])).toEqual(["More options > Help"]);
  expect(waysOf(home, [tap("More options"), menu], [back, home])).toEqual([]);
  expect(waysOf(home, [tap("Orders"), home])).toEqual([]);
});

test("of several tabs only the last counts", () => {
  const buttons = new Map(["Home", "Cart", "Me"].map((label) => [label, 2200]));
  const tab = (name: string) => ({ ...view([...buttons.keys()], name, `${name}1`, `${name}2`), buttons });
  expect(waysOf(tab("x"), [tap("Cart"), tab("y")], [tap("Me"), tab("z")])).toEqual(["Me"]);
});

test("a label that took scrolling says so", () => {
  const lower = view(["More options", "Help"], "k", "l");
  expect(waysOf(home, [{ kind: "scroll" }, lower], [tap("Help"), other])).toEqual(["↓Help"]);
  expect(waysOf(home, [{ kind: "scroll" }, lower], [tap("More options"), other])).toEqual(["More options"]);
});

test("Back undoes a step although the page before has changed, or cannot be read", () => {
  for (const changed of [view([], "new"), { ...home, texts: undefined }])
    expect(
      waysOf(
        home,
        [tap("Account"), account],
        [tap("Privacy"), other],
        [back, changed],
        [tap("Help"), orders],
      ),
    ).toEqual(["Account > Help"]);
});

test("a way begins behind a greeting, and anew where a link leads", () => {
  expect(waysOf(other, [{ kind: "work" }, home], [tap("Orders"), orders])).toEqual(["Orders"]);
  expect(waysOf(home, [tap("Orders"), orders], [{ kind: "open" }, account], [tap("Privacy"), other])).toEqual(
    ["Orders", "Privacy"],
  );
});
