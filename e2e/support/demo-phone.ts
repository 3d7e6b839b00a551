import { expect, type Page } from "@playwright/test";
import { remotePhone } from "../../src/demo/testing/remote-phone.ts";

export type DemoPhone = Awaited<ReturnType<typeof reachDemoPhone>>;

/** The control object of one of the page's demo phones, by its number or its serial, once its worker runs. */
export async function reachDemoPhone(page: Page, which: number | RegExp = 1) {
  const serial = typeof which === "number" ? new RegExp(`^DEMO000${which}$`) : which;
  const find = async () => {
    for (const worker of page.workers().filter((each) => each.url().includes("demo-phone")))
      if (serial.test(await worker.evaluate(() => ("demoPhone" in self ? self.name : "")))) return worker;
    return undefined;
  };
  await expect.poll(async () => (await find()) !== undefined).toBe(true);
  const worker = (await find())!;
  const invoke = (method: string, args: unknown[]) =>
    worker.evaluate(([name, values]) => Reflect.get(self, "demoPhone")[name](...values) as unknown, [
      method,
      args,
    ] as const);
  return { worker, ...remotePhone(invoke) };
}
