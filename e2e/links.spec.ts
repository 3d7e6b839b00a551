import type { Page } from "@playwright/test";
import { noResults, type LearnedLink } from "../src/core/records/link.ts";
import { button, expect, sessionStatus, test } from "./support/fixtures.ts";
import { quickPhone } from "./support/quick-phone.ts";

const shop = "com.example.shop";
const rows = (page: Page, name: string) => page.getByRole("list", { name }).getByRole("listitem");

/** Runs in the page. */
async function storeLearned(links: LearnedLink[]) {
  const request = indexedDB.open("tapline");
  await new Promise((opened) => (request.onsuccess = opened));
  const transaction = request.result.transaction("learnedLinks", "readwrite");
  for (const link of links) transaction.objectStore("learnedLinks").put(link);
  await new Promise((ended) => (transaction.oncomplete = ended));
  request.result.close();
}

test("the person adds a link with no phone, tries, edits and deletes it, and forgets learned ones", async ({
  page,
  script,
  connectDemo,
}) => {
  await page.getByRole("link", { name: "Links", exact: true }).click();
  await page.getByLabel("Search apps").fill("小红书");
  await page.getByRole("link", { name: "Xiaohongshu" }).click();
  await expect(rows(page, "Curated").filter({ hasText: "Unverified" })).toContainText("xiaohongshu.search");

  await button(page, "Add a link").click();
  await page.getByLabel("Id", { exact: true }).fill("shop.find");
  await page.getByLabel("Package").fill(shop);
  await page.getByLabel("URL template").fill("{app}://search?q={query}");
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText("A placeholder cannot stand in the scheme");
  await page.getByLabel("URL template").fill("shop://search?q={query}");
  await button(page, "Save").click();
  await expect(rows(page, "Your links")).toHaveCount(1);

  await page.reload();
  const { control, deviceId } = await connectDemo(quickPhone);
  await button(page, "Open shop.find").click();
  await page.getByLabel("query").fill("tea & <b>cake</b>");
  await button(page, "Open").click();
  await expect(sessionStatus(page)).toHaveText("Completed");
  expect((await control.state()).shop.query).toBe("tea & <b>cake</b>");

  await page.goBack();
  await expect(rows(page, "Your links")).toContainText("1 verified");
  await button(page, "Edit shop.find").click();
  await page.getByLabel("Id", { exact: true }).fill("shop.search");
  await button(page, "Save").click();
  await button(page, "Delete shop.search").click();
  await button(page, "Delete").click();
  await expect(page.getByText("No links for this app yet")).toBeVisible();

  const learned = [
    { id: "learned.a", template: "shop://product/{id}", verified: 1 },
    { id: "learned.b", template: "shop://promo/{id}", hijacked: 2 },
    { id: "learned.c", template: "shop://search?q={q}", verified: 1 },
  ];
  await page.getByRole("link", { name: "Run", exact: true }).click();
  await page.evaluate(
    storeLearned,
    learned.map((link) => ({ ...noResults, ...link, package: shop })),
  );
  await page.getByRole("link", { name: "Links", exact: true }).click();
  await page.getByRole("list", { name: "On the phone" }).getByRole("link", { name: "Shop" }).click();
  await expect(rows(page, "Schemes")).toHaveText(["https:", "shop:"]);
  await expect(rows(page, "Learned").filter({ hasText: "promo" })).toContainText("2 hijacked");
  await button(page, "Forget shop://promo/{id}").click();
  await expect(rows(page, "Learned")).toHaveCount(2);
  await button(page, "Reset learned links").click();
  await button(page, "Reset").click();
  await expect(page.getByText("No links for this app yet")).toBeVisible();
  expect((await script.call("links", { deviceId, package: shop })).learned).toEqual([]);
});
