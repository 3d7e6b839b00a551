import type { Page } from "@playwright/test";
import { finish } from "../../src/engine/testing/play.ts";
import { answer } from "./approvals.ts";
import { button, expect } from "./fixtures.ts";
import type { Script } from "./script.ts";

export { answer, finish };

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
