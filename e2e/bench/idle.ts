import type { Browser } from "@playwright/test";
import { setTimeout as sleep } from "node:timers/promises";
import { typicalPhone } from "./profile.ts";
import type { Stage } from "./stage.ts";

/** scrcpy repeats a still picture for a second. */
const restMs = 2000;
const windowMs = 5000;

/** All of the browser's processes, with a phone connected and its still screen on view, as a share of one core. */
export async function measureIdle(stage: Stage, browser: Browser): Promise<Record<string, number>> {
  await stage.connect(typicalPhone);
  const session = await browser.newBrowserCDPSession();
  const cpuSeconds = async (): Promise<Map<number, number>> => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    return new Map(processInfo.map(({ id, cpuTime }) => [id, cpuTime]));
  };
  await sleep(restMs);
  const before = await cpuSeconds();
  await sleep(windowMs);
  const spent = [...(await cpuSeconds())].reduce(
    (sum, [id, seconds]) => sum + seconds - (before.get(id) ?? 0),
    0,
  );
  return { idleCpuPercent: (100 * spent * 1000) / windowMs };
}
