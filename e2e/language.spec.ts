import { button, expect, sessionStatus, steps, test } from "./support/fixtures.ts";

test.use({ locale: "zh-CN" });

test("a Chinese browser gets Chinese from the first paint, and can switch during a run", async ({
  page,
  connectDemo,
}) => {
  const html = page.locator("html");
  const question = page.getByRole("alertdialog");
  const chineseFiles = () =>
    page.evaluate(
      () => performance.getEntriesByType("resource").filter(({ name }) => name.includes("chinese")).length,
    );

  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      const heading = document.querySelector("h1");
      if (!heading) return;
      document.documentElement.dataset.firstHeading = heading.textContent;
      observer.disconnect();
    }).observe(document, { childList: true, subtree: true });
  });
  await page.reload();
  await expect(html).toHaveAttribute("data-first-heading", "让视觉模型操作 Android 手机");
  await expect(html).toHaveAttribute("lang", "zh-CN");
  expect(await chineseFiles()).toBe(1);

  await page.getByText("通过桥接连接").click();
  await page.getByLabel("桥接地址").fill("ftp://127.0.0.1");
  await button(page, "连接").click();
  await expect(page.getByRole("alert")).toContainText("“ftp://127.0.0.1”不是 WebSocket 地址。");
  const answer = await page.evaluate(() => window.tapline.call("get_session", { sessionId: "none" }));
  expect(!answer.ok && answer.error.message).toMatch(/^There is no session/);

  // The approval is modal, so the language is chosen in a second tab.
  const settings = await page.context().newPage();
  await settings.goto(new URL("#/settings", page.url()).href);

  await connectDemo();
  await page.getByRole("link", { name: "流程", exact: true }).click();
  await button(page, "运行“确认预约”").click();
  await expect(question).toContainText("发送消息", { timeout: 60_000 });
  await expect(page).toHaveTitle("需要审批 · Tapline");

  await settings.getByLabel("语言", { exact: true }).selectOption("English");
  await expect(question).toContainText("Send messages");
  await expect(html).toHaveAttribute("lang", "en");
  await expect(page).toHaveTitle("Approval needed · Tapline");
  await button(page, "Approve").click();
  await expect(sessionStatus(page)).toHaveText("Completed");
  await expect(steps(page).last()).toContainText("It is on the screen.");

  await settings.getByLabel("Language", { exact: true }).selectOption("Browser's language");
  const session = page.getByRole("region", { name: "会话" });
  await expect(session).toContainText("流程的所有步骤均已执行。");
  await expect(session).toContainText("已批准：发送消息");
  await expect(session).toContainText("已在屏幕上看到。");

  await settings.getByLabel("语言", { exact: true }).selectOption("English");
  await page.reload();
  await expect(page.getByRole("link", { name: "Flows", exact: true })).toBeVisible();
  expect(await chineseFiles()).toBe(0);
});
