import type { Page } from "@playwright/test";
import type { StepRecord } from "../../src/core/records.ts";
import { answer, finish } from "./approvals.ts";
import type { DemoPhone } from "./demo-phone.ts";
import { button, expect } from "./fixtures.ts";
import type { Script } from "./script.ts";
import type { StandInModel } from "./stand-in-model.ts";

export { answer, finish };

/** Has the stand-in take these steps, one a request, and then finish. A string is a tap on that label. */
export function playOnce(model: StandInModel, phone: DemoPhone, steps: (string | object)[]) {
  let before: number | undefined;
  model.answerWith(async ({ text }) => {
    // Counted from the history, since a request that is dropped for a late page comes again.
    const sent = text.match(/^\d+\. \{(?!.*Not sent)/gm)?.length ?? 0;
    const step = steps[sent - (before ??= sent)] ?? finish;
    return typeof step === "string" ? { action: "tap", ...(await phone.pointOf(step)) } : step;
  });
}

/** Presses "Save as flow" on the session that is shown, and gives the flow. */
export async function saveAsFlow(page: Page, script: Script) {
  await button(page, "Save as flow").click();
  await expect(page).toHaveURL(/#\/flows\/./);
  return (await script.call("list_flows", {})).find(({ flowId }) => page.url().endsWith(flowId))!;
}

export async function importFlow(page: Page, name: string, yaml: string) {
  await page.getByRole("link", { name: "Flows", exact: true }).click();
  await page
    .getByLabel("Flow files")
    .setInputFiles({ name, mimeType: "text/yaml", buffer: Buffer.from(yaml) });
  await expect(page).toHaveURL(/#\/flows\/./);
}

/** How each target was found, by its label. */
export const howFound = (steps: StepRecord[]) =>
  steps.flatMap(({ replayed, verdict }) =>
    replayed?.foundBy && verdict ? [[replayed.label, replayed.foundBy]] : [],
  );

/** Everything in the database but the pictures, as text. */
export function storedText(page: Page) {
  return page.evaluate(async () => {
    const done = <Value>(request: IDBRequest<Value>) =>
      new Promise<Value>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("tapline"));
    const names = [...database.objectStoreNames];
    const stores = await Promise.all(
      names.map((name) => done(database.transaction(name).objectStore(name).getAll())),
    );
    database.close();
    return JSON.stringify([stores, Object.entries(sessionStorage), Object.entries(localStorage)]);
  });
}
