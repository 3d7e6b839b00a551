import { expect, type Page } from "@playwright/test";

export const dialog = (page: Page) => page.getByRole("alertdialog");

/** Answers the open question, and waits until that one is gone. */
export async function answer(page: Page, choice: string, about: string | RegExp) {
  await expect(dialog(page)).toContainText(about);
  const asked = await dialog(page).elementHandle();
  await dialog(page).getByRole("button", { name: choice, exact: true }).click();
  await asked.waitForElementState("hidden");
}
