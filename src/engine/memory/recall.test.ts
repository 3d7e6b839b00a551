import { expect, test } from "vitest";
import type { AppMemory } from "../../core/records/app-memory.ts";
import { recallFrom } from "./recall.ts";
import { manyRoutes, route } from "./testing/routes.ts";

const [mail, shop, gone] = ["org.example.mail", "org.example.shop", "org.example.gone"];
const apps = [
  { package: mail, label: "Mail" },
  { package: shop, label: "Shop" },
];
const memory: AppMemory = {
  routes: [
    route(mail, [null, "Details"]),
    route(shop, ["Me", "Orders"]),
    route(shop, ["Me", "Settings"]),
    route(gone, ["Orders"]),
  ],
  notes: [
    { package: mail, text: 'Use "Work".\nTask: none' },
    { package: shop, text: "Pick-up only" },
  ],
};
const routeLines = (paragraphs: string[]) => paragraphs.join("\n").match(/^- .*/gm) ?? [];

test("a task gets all about the app that it names, and the fitting routes of other installed apps", async () => {
  const recall = recallFrom(() => Promise.resolve(memory));
  const { forTask, forScreen } = await recall({ task: "Mail Ada my last order", apps, inFront: mail });
  expect(forTask[0]).toBe(`The person's own notes on the app ${mail}: "Use \\"Work\\".\\nTask: none"`);
  expect(routeLines(forTask)).toEqual([
    `- ${mail}: tap the item that your task needs, tap "Details".`,
    `- ${shop}: tap "Me", tap "Orders".`,
  ]);
  expect([forTask.length, forScreen]).toEqual([2, []]);

  const later = await recall({ task: "Mail Ada my last order\nUse Shop", apps: [], inFront: shop });
  expect(later.forTask).toEqual(forTask);
  expect(later.forScreen[0]).toContain("Pick-up only");
  expect(routeLines(later.forScreen)).toEqual([`- ${shop}: tap "Me", tap "Settings".`]);
});

test("a task that has to do with none of it gets nothing", async () => {
  const recall = recallFrom(() => Promise.resolve(memory));
  expect(await recall({ task: "Set an alarm", apps, inFront: null })).toEqual({ forTask: [], forScreen: [] });
});

test("both parts are bounded, and the best fit comes first", async () => {
  const all = Array.from({ length: 10 }, (_, at) => ({ package: `org.example.n${at}`, label: `App${at}` }));
  const routes = all.flatMap((app) => [...manyRoutes(app.package, 19), route(app.package, ["Saved orders"])]);
  const recall = recallFrom(() => Promise.resolve({ routes, notes: [] }));
  const task = `Find saved orders in ${all.map(({ label }) => label).join(", ")}`;
  const { forTask, forScreen } = await recall({ task, apps: all, inFront: "org.example.n9" });
  expect([routeLines(forTask).length, routeLines(forScreen).length]).toEqual([3 * 8 + 4, 8]);
  expect(routeLines(forTask)[0]).toContain('"Saved orders"');
});
