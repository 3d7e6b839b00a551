import type { Page } from "@playwright/test";
import { button, expect, sessionStatus, test } from "./support/fixtures.ts";

const shop = "com.example.shop";
const url = (address: string) => ({ action: "open_url", url: address }) as const;
const rows = (page: Page, name: string) => page.getByRole("list", { name }).getByRole("listitem");

test("a hostile link reaches am as one argument, and only its shape is learned", async ({
  page,
  script,
  connectDemo,
}) => {
  const { deviceId, control } = await connectDemo();
  const session = await script.openSession(deviceId);
  const starts = async () =>
    (await control.commandLog()).filter(([program, verb]) => program === "am" && verb === "start");
  const text = `'; reboot; echo "$(id)" \`id\` \\ | -n a.b/.C --es x y 茶`;
  const hostile = `shop://search?q=${text}`;
  expect(await session.act(url(hostile))).toMatchObject({ status: "confirmed" });
  expect(await starts()).toEqual([["am", "start", "-a", "android.intent.action.VIEW", "-d", hostile]]);
  expect((await control.commandLog()).map(([program]) => program)).not.toContain("reboot");
  expect((await control.state()).shop.query).toBe(text);

  expect(await session.refused(url("shop://checkout/p%61y"))).toMatchObject({
    code: "deeplink_requires_human",
    executionState: "not_executed",
  });
  expect(await starts()).toHaveLength(1);
  await session.observe();
  // Shop's filters name "product". Only by recurring does "promo" become a literal.
  expect(await session.act(url("shop://promo/ada"))).toMatchObject({ status: "failed" });
  await session.act(url("shop://product/green-tea#ada"));
  await session.act(url("shop://promo/grace"));
  const { message } = await session.act({ action: "list_links" });
  expect(message).toContain("shop://product/{id}");
  expect(message).not.toContain("promo");
  await session.close();

  const { learned, schemes } = await script.call("links", { deviceId, package: shop });
  expect(schemes).toEqual(["https", "shop"]);
  expect(learned.sort((a, b) => a.template.localeCompare(b.template))).toMatchObject([
    { template: "shop://product/{id}", verified: 1, hijacked: 0, unknown: 0 },
    { template: "shop://promo/{id}", verified: 0, hijacked: 2, unknown: 0 },
    { template: "shop://search?q={q}", verified: 1, hijacked: 0, unknown: 0 },
  ]);
  expect(await script.refusal("save_link", {})).toMatchObject({ messageKey: "call.unknown" });
  expect(await script.refusal("forget_link", {})).toMatchObject({ code: "invalid_arguments" });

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

test("the person adds a link with no phone, then tries, edits and deletes it", async ({
  page,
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
  const { control } = await connectDemo();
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
});
