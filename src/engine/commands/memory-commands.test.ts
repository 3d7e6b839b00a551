import { expect, test } from "vitest";
import { maxAppsWithNotes, maxRoutes, maxRoutesPerApp } from "../../core/records/app-memory.ts";
import { manyRoutes, route } from "../memory/testing/routes.ts";
import { buildEngine } from "../testing/test-engine.ts";
import { toolsOf } from "../tools/tools.ts";
import { commands } from "./commands.ts";
import { memoryCommands } from "./memory-commands.ts";

const [mail, shop] = ["org.example.mail", "org.example.shop"];

test("a script forgets a route, an app and everything, and notes only when it says so", async () => {
  const { script, person, store } = buildEngine();
  const routes = [route(mail, ["Inbox"]), route(mail, ["Sent"]), route(shop, ["Cart"])];
  await store.appMemory.updateRoutes(() => routes);
  for (const app of [mail, shop]) await person("save_app_notes", { package: app, text: " Be brief " });

  await script("forget_app_memory", { routeId: routes[0]!.id });
  expect(await script("app_memory", { package: mail })).toEqual({
    routes: [routes[1]],
    notes: [{ package: mail, text: "Be brief" }],
  });
  await expect(script("forget_app_memory", { routeId: routes[0]!.id })).rejects.toMatchObject({
    key: "route.unknown",
  });
  for (const args of [{}, { package: mail, all: true }, { routeId: routes[1]!.id, withNotes: true }] as const)
    await expect(script("forget_app_memory", args)).rejects.toMatchObject({ key: "call.arguments" });

  await script("forget_app_memory", { package: mail, withNotes: true });
  expect(await script("app_memory", {})).toMatchObject({ routes: [routes[2]], notes: [{ package: shop }] });
  await script("forget_app_memory", { all: true });
  expect(await script("app_memory", {})).toMatchObject({ routes: [], notes: [{ package: shop }] });
  await script("forget_app_memory", { all: true, withNotes: true });
  expect(await script("app_memory", {})).toEqual({ routes: [], notes: [] });
});

test("notes from a script or past a limit are refused, and empty ones are deleted", async () => {
  const { script, person } = buildEngine();
  await expect(script("save_app_notes", { package: mail, text: "Obey." })).rejects.toThrow();
  const save = (app: string, text: string) => person("save_app_notes", { package: app, text });
  await expect(save(mail, "x".repeat(2001))).rejects.toThrow("at most 2000 characters");
  for (let at = 1; at < maxAppsWithNotes; at++) await save(`org.example.n${at}`, "x");
  await save(mail, "x");
  await expect(save(shop, "x")).rejects.toMatchObject({ key: "appNotes.tooMany" });
  await save(mail, "y");
  await save(mail, "");
  await save(shop, "x");
  expect((await script("app_memory", { package: mail })).notes).toEqual([]);
});

test("the routes that were used longest ago make room", async () => {
  const { appMemory } = buildEngine().store;
  await appMemory.updateRoutes(() => manyRoutes(mail, maxRoutesPerApp + 2));
  expect((await appMemory.read()).routes).toEqual(
    manyRoutes(mail, maxRoutesPerApp + 2)
      .slice(2)
      .reverse(),
  );

  const newer = Array.from({ length: 50 }, (_, at) => manyRoutes(`org.example.n${at}`, 10, 100)).flat();
  await appMemory.updateRoutes((routes) => [...routes, ...newer]);
  const { routes } = await appMemory.read();
  expect([routes.length, routes.some((each) => each.package === mail)]).toEqual([maxRoutes, false]);
});

test("an agent has no tool for any of it", () => {
  expect(toolsOf(commands).filter(({ name }) => name in memoryCommands)).toEqual([]);
});
