import { expect, type Page } from "@playwright/test";
import type { DemoPhone } from "./demo-phone.ts";
import type { StandInModel } from "./stand-in-model.ts";

export type Played = string | Record<string, unknown> | (() => Promise<object>);

export const dialog = (page: Page) => page.getByRole("alertdialog");
export const finish = { action: "finish", outcome: "completed", summary: "Done." };

/** Answers the open question, and waits until that one is gone. */
export async function answer(page: Page, choice: string, about: string | RegExp) {
  await expect(dialog(page)).toContainText(about);
  const asked = await dialog(page).elementHandle();
  await dialog(page).getByRole("button", { name: choice, exact: true }).click();
  await asked.waitForElementState("hidden");
}

/** Plays these steps in order; a string is a tap on that label. It always claims that nothing has an effect. */
export function play(model: StandInModel, phone: DemoPhone, steps: Played[]) {
  model.answerWith(async ({ text }) => {
    const step = steps[text.match(/^\d+\. \{/gm)?.length ?? 0] ?? finish;
    return {
      effect: "none",
      ...(typeof step === "string"
        ? { action: "tap", ...(await phone.pointOf(step)) }
        : typeof step === "function"
          ? await step()
          : step),
    };
  });
}
