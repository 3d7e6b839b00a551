// The two things that only the person at the page can do.
import type { Page } from "@playwright/test";
import { dialog } from "../../support/approvals.ts";
import { button } from "../../support/fixtures.ts";
import { firstShown } from "../first-shown.ts";

export function approve(page: Page): Promise<void> {
  return dialog(page).getByRole("button", { name: "Approve", exact: true }).click();
}

/** Gives the time at which the page offered it. */
export async function resume(page: Page): Promise<number> {
  const offeredAt = await firstShown(page, "button", "Resume");
  await button(page, "Resume").click();
  return offeredAt;
}
