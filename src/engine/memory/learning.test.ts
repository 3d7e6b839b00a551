import { expect, test } from "vitest";
import type { StepRecord } from "../../core/records/records.ts";
import { contentOf, holdsContent, routeOf, withRoute } from "./learning.ts";
import { labelsOf, route } from "./testing/routes.ts";

const app = "org.example";

test("what a task quotes, types or puts into a link is content", () => {
  const steps = [
    { action: { action: "sequence", actions: [{ action: "type", text: "Photos" }] } },
    { action: { action: "open_link", id: "a", params: { query: "music" } } },
  ] as StepRecord[];
  const content = contentOf(`Don't rename “Orders”, 'Tickets' or「音乐」, that's in Settings`, steps);
  const labels = ["Orders", "Tickets", "我的音乐", "My photos", "Music", "Settings", "Rename"];
  expect(labels.filter((label) => !holdsContent(label, content))).toEqual(["Settings", "Rename"]);
});

test("a personal label becomes a placeholder, and a route ends on a label", () => {
  const kept = (labels: (string | null)[]) =>
    routeOf(route(app, labels, { switches: ["Sync", "Photos"] }), (label) => label === "Photos", 1);
  expect(kept(["Photos", "Details"])).toEqual(route(app, [null, "Details"], { switches: ["Sync"] }));
  expect(kept(["Albums", "Photos", null])).toEqual(route(app, ["Albums"]));
  expect(kept([null, "Photos"])).toBeUndefined();
});

test("a long way is cut to what one sequence holds", () => {
  const steps = Array.from({ length: 12 }, (_, at) => ({ label: "Next page", scrolls: at < 2 }));
  const kept = routeOf({ package: app, steps, switches: ["Sync"] }, () => false, 1);
  expect(kept).toMatchObject({ steps: steps.slice(0, 7), switches: [] });
});

test("routes are merged, and a new way to a switch replaces the old", () => {
  const learned = [
    route(app, ["Network"]),
    route("org.other", ["Network"]),
    route(app, ["Network", "Internet"], { switches: ["Wi-Fi"] }),
    route(app, ["Network", "Internet"], { switches: ["Data"] }),
    route(app, ["Sound"], { switches: ["Vibrate"] }),
    route(app, ["Sound", "Haptics"], { switches: ["Vibrate"] }),
  ].reduce(withRoute, []);
  expect(learned.map((each) => [each.package, labelsOf(each), each.switches])).toEqual([
    [app, ["Sound", "Haptics"], ["Vibrate"]],
    [app, ["Network", "Internet"], ["Data", "Wi-Fi"]],
    ["org.other", ["Network"], []],
  ]);
});
