import { expect, test } from "vitest";
import { memoryStorage } from "../agent/testing/link-catalog.ts";
import { LinkCatalog } from "./catalog.ts";
import { describeLink, linksForTask, offerableOn } from "./offer.ts";
import { curatedApps } from "./registry.ts";

const shop = { package: "com.example.shop", label: "Corner Store" };
const everyApp = [shop, ...curatedApps.map((app) => ({ package: app.package, label: app.package }))];
const own = { id: "shop.loyalty_card", package: shop.package, template: "shop://card" };
const newCatalog = () => new LinkCatalog(memoryStorage([own]));

test.each([
  ["Turn off Wi-Fi", "settings.wifi"],
  ["Open Settings and raise the brightness", "settings.home settings.display"],
  ["打开蓝牙", "settings.bluetooth"],
  ["在B站搜索猫", "bilibili.search bilibili.video bilibili.profile bilibili.live"],
  ["Find cat clips on YOUTUBE", "youtube.search youtube.video"],
  ["Show my loyalty cards", "shop.loyalty_card"],
  ["What is new in the corner store?", "shop.loyalty_card"],
  ["Search the broadcast for a fox", ""],
])("%j is offered %j", async (task, ids) => {
  const offered = linksForTask(task, everyApp, await newCatalog().entries());
  expect(offered.map(({ id }) => id).join(" ")).toBe(ids);
});

test("the offer is bounded, and holds only installed apps", async () => {
  const entries = await newCatalog().entries();
  const task = curatedApps.flatMap(({ labels }) => labels).join(", ");
  expect(linksForTask(task, everyApp, entries)).toHaveLength(6);
  const youtube = [{ package: "com.google.android.youtube", label: "YouTube" }];
  expect(linksForTask(task, youtube, entries).map(describeLink)).toEqual([
    "youtube.video(id)",
    "youtube.search(query) unverified",
    "settings.home()",
  ]);
});

test("a link is not offered once it was hijacked, nor a learned one before it worked", async () => {
  const catalog = newCatalog();
  const filters = [{ scheme: "shop", hosts: ["product", "promo", "cart"], paths: [] }];
  for (const [url, result] of [
    ["shop://product/1", "verified"],
    ["shop://promo/1", "verified"],
    ["shop://promo/2", "hijacked"],
    ["shop://cart", "unknown"],
    ["shop://ada", "verified"],
  ] as const)
    await (
      await catalog.learn(url, shop.package, filters)
    )(result);
  for (const entry of (await catalog.entries()).filter(({ id }) => id === own.id || id === "settings.wifi"))
    await (
      await catalog.countEntry(entry)
    )("hijacked");

  const offered = offerableOn([shop], await catalog.entries());
  expect(offered.map(({ id }) => id)).not.toContain("settings.wifi");
  expect(offered.filter(({ action }) => !action).map(({ template }) => template)).toEqual([
    "shop://product/{id}",
  ]);
});
