import { describe, expect, test } from "vitest";
import { definitions, drawTasks } from "./suite.ts";
import { playSolution, shortest } from "./testing/shortest/play.ts";
import { beyondRelease } from "./testing/shortest/release.ts";
import { finish, key, open, route, scrollTo, sequence, tap, times, url } from "./testing/shortest/replies.ts";

/** The benchmark plays more seeds, and reads the calls from each test's `meta`. */
const seeds = Array.from({ length: Number(process.env.TAPLINE_SUITE_SEEDS ?? 1) }, (_, index) => index + 1);
const plays = seeds.flatMap((seed) => (["release", "today"] as const).map((side) => ({ seed, side })));
const taskOf = (id: string, seed = 1) => drawTasks(seed, [id])[0]!;

describe.each(Object.keys(definitions))("%s", (id) => {
  test.for(plays)("is solved with the actions of $side, seed $seed", async ({ seed, side }, { task }) => {
    const { calls, problems } = await playSolution(taskOf(id, seed), side, shortest[id]![side]);
    expect(problems).toEqual([]);
    Object.assign(task.meta, { id, side, calls });
  });
});

test("the final check is a call too, and a solution that does nothing fails", async () => {
  const played = await playSolution(
    taskOf("add-member"),
    "today",
    route(() => [open("Club")]),
  );
  expect(played).toEqual({ calls: 2, problems: [expect.stringContaining("Saved in Club: [], expected")] });
});

test("the first release's side may not go on after a page has opened", async () => {
  const { problems } = await playSolution(taskOf("cart-total"), "release", function* (view) {
    yield open("Shop");
    yield sequence(view.tap("Notebook"), url("shop://cart"));
    yield finish(view.read(/^Total\n(.*)/m));
  });
  expect(problems).toEqual(["Step 2 crosses pages"]);
});

test("the first release's side may not follow a field that has moved", async () => {
  const { problems } = await playSolution(taskOf("add-member"), "release", function* (view) {
    yield open("Club");
    yield view.tap("New member");
    yield sequence(view.type("First name", "Ada"), view.type("Email", "ada@example.com"));
    yield finish();
  });
  expect(problems[0]).toMatch(/^Step 3: Only the first 1 of 2 .* changed at the target/);
});

test.each([
  [tap("Save"), "label"],
  [{ action: "tap", element: "e1" }, "element"],
  [scrollTo("Row 9"), "until"],
  [{ action: "collect", rows: [] }, "collect"],
  [finish("Done.", { data: [] }), "data"],
  [{ ...key("back"), add_notes: "A fact" }, "add_notes"],
  [{ ...key("back"), notes: "x".repeat(2001) }, "longer notes"],
  [sequence(...times(6, key("tab"))), "more than five actions"],
  [sequence(open("Notes"), key("tab")), "navigation before the last action"],
  [sequence(key("tab"), tap("Save")), "label"],
])("the first release lacked what reply %# needs", (reply, lacked) => {
  expect(beyondRelease(reply)).toEqual([lacked]);
});
