import { expect, type Page, type Worker } from "@playwright/test";
import type { DemoControl } from "../../src/demo/control.ts";

type Remote<Methods> = {
  [Name in keyof Methods]: Methods[Name] extends (...args: infer Args) => infer Value
    ? (...args: Args) => Promise<Awaited<Value>>
    : never;
};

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
  const control = remoteControl(worker);
  return {
    worker,
    control,
    /** Where a label is, in action coordinates. */
    pointOf: async (label: string) => {
      const found = await control.locate(label);
      if (!found) throw new Error(`"${label}" is not on the phone's screen`);
      const { x, y, screen } = found;
      return {
        x: Math.round((999 * x) / (screen.width - 1)),
        y: Math.round((999 * y) / (screen.height - 1)),
      };
    },
    touchCount: async () => {
      return (await control.inputLog()).filter(({ type }) => type === "down").length;
    },
  };
}

function remoteControl(worker: Worker) {
  const invoke = (method: string | symbol, args: unknown[]) =>
    worker.evaluate(([name, values]) => Reflect.get(self, "demoPhone")[name](...values) as unknown, [
      String(method),
      args,
    ] as const);
  return new Proxy({} as Remote<DemoControl>, {
    get: (_, method) => (method === "then" ? undefined : (...args: unknown[]) => invoke(method, args)),
  });
}
