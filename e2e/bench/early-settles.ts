import { setTimeout as sleep } from "node:timers/promises";
import type { Action } from "../../src/core/actions.ts";
import { typicalPhone } from "./profile.ts";
import { limits, type Stage } from "./stage.ts";

const longestGapMs = 600;
const counts = { latePages: 34, splashes: 17, flings: 49 };
const back = { action: "key", key: "back" } as const;

/** Nothing but settling may hold an action back: no model thinks, and the tree dump answers at once. */
const hastyPhone = { ...typicalPhone, commandDelaysMs: { ...typicalPhone.commandDelaysMs, uiautomator: 0 } };

/** A script acts the moment that each step returns, and the phone counts what reaches an unfinished screen. */
export async function measureEarlySettles(stage: Stage): Promise<Record<string, number>> {
  const { control, pointOf, deviceId } = await stage.connect(hastyPhone);
  await control.open("com.example.lab");
  const session = await stage.script.openSession(deviceId, limits);
  let caughtByGuard = 0;
  const followUp = async (action: Action): Promise<boolean> => {
    const { sessionId, observation } = session;
    const result = await stage.script.send("act", {
      sessionId,
      observationId: observation.observationId,
      action,
    });
    if (result.ok) session.observation = (result.value as { observation: typeof observation }).observation;
    else if (result.error.code === "screen_changed") caughtByGuard++;
    else throw new Error(result.error.message);
    if (!result.ok) await session.observe();
    return result.ok;
  };
  const tap = async (label: string): Promise<void> => {
    const action = { action: "tap", ...(await pointOf(label)) } as const;
    if (!(await followUp(action))) await session.act(action);
  };
  const visit = async (row: string): Promise<void> => {
    await tap(row);
    await followUp(back);
    if (session.observation.activity?.endsWith(".LabActivity")) return;
    // An early Back has left the app, or a refused one has left the page open.
    await sleep(2000);
    await control.open("com.example.lab");
    await session.observe();
    if (!session.observation.activity?.endsWith(".LabActivity")) await session.act(back);
  };

  // In a mixed order, since going to and fro between two screens is refused.
  for (let late = 0; late < counts.latePages; late++) {
    await control.configure({ lateGapMs: Math.round((longestGapMs * late) / (counts.latePages - 1)) });
    await visit("Late page");
    if ((late + 1) % (counts.latePages / counts.splashes) === 0) await visit("Splash");
  }
  await tap("Long list");
  for (let index = 0; index < counts.flings; index++) await followUp(fling(index));
  await followUp(back);
  return { earlySettles: (await control.timing()).earlyInputs, earlySettlesCaughtByGuard: caughtByGuard };
}

/** Two down for one up, at changing speeds, so that none runs into the list's end. */
function fling(index: number): Action {
  const [y1, y2] = index % 3 === 2 ? [480, 700] : [700, 480];
  return { action: "swipe", x1: 500, y1, x2: 500, y2, duration: 100 + (index % 4) * 30 };
}
