import type { Browser } from "@playwright/test";
import { Inspector } from "./inspector.ts";
import type { Stage } from "./stage.ts";

const [earlyStep, lateStep] = [50, 500];
const fastPhone = { width: 360, height: 800, transitionMs: 0 };
const rows = ["Network & internet", "Connected devices", "Apps", "Notifications", "Battery"];

/** One model run, shown on the page. The heaps are read while the model thinks. */
export async function measureHeap(stage: Stage, browser: Browser): Promise<Record<string, number>> {
  const phone = await stage.connect(fastPhone);
  await phone.control.open("com.android.settings");
  const inspector = await Inspector.of(browser, stage.page);
  const heapsMb = new Map<number, number>();
  const moves = Array.from({ length: lateStep }, (_, step) =>
    step % 2 ? "Navigate up" : (rows[(step / 2) % rows.length] ?? ""),
  );
  const before = async (step: number): Promise<void> => {
    if (step === earlyStep || step === lateStep) heapsMb.set(step, (await inspector.heapBytes()) / 1e6);
  };
  await stage.run(phone, { moves, thinkingMs: 0, before });
  const [early = NaN, late = NaN] = [heapsMb.get(earlyStep), heapsMb.get(lateStep)];
  return { heapGrowth: late / early, heapAtStep50Mb: early, heapAtStep500Mb: late };
}
