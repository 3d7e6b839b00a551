import type { CommandValue } from "../../src/engine/api.ts";
import { finish, saveAsFlow } from "../support/flows.ts";
import { typicalPhone } from "./profile.ts";
import type { Stage, StagedPhone } from "./stage.ts";
import { usualModelMs } from "./steps.ts";
import { timed } from "./timed-model.ts";

const up = "Navigate up";
/** Seven taps open a page, and three flip a switch. */
const taps = [
  ...["Settings", "Network & internet", "Roaming", up, "Connected devices", "Bluetooth", up],
  ...["Notifications", "Notification dot on app icon", up],
];

/** A ten-step task with a model, then as a flow on a fresh phone, then on four fresh phones at once. */
export async function measureReplay(stage: Stage): Promise<Record<string, number>> {
  const first = await stage.connect(typicalPhone);
  const [taskMs, task] = await timed(() =>
    stage.run(first, { moves: [...taps, finish, finish], thinkingMs: usualModelMs }),
  );
  if (task.outcome !== "completed") throw new Error(`The task was not completed: ${task.summary}`);
  const { settings } = await first.control.state();
  const { flowId: flow } = await saveAsFlow(stage.page, stage.script);

  const replayOn = async (count: number): Promise<number> => {
    await stage.reload();
    const phones: StagedPhone[] = [];
    for (let number = 1; number <= count; number++) phones.push(await stage.connect(typicalPhone, number));
    const [ms, runs] = await timed(() =>
      Promise.all(
        phones.map(({ deviceId }) => stage.script.call("run_flow", { deviceIds: [deviceId], flow })),
      ),
    );
    runs.forEach(checkReplay);
    for (const { control } of phones) {
      if (JSON.stringify((await control.state()).settings) !== JSON.stringify(settings))
        throw new Error("A replay left other settings than the task did.");
    }
    return ms;
  };
  const [replayMs, fourPhonesMs] = [await replayOn(1), await replayOn(4)];
  return {
    replaySpeedup: taskMs / replayMs,
    taskMs,
    replayMs,
    fourPhonesMs,
    fourPhonesOverOne: fourPhonesMs / replayMs,
  };
}

function checkReplay({ outcome, summary, steps }: CommandValue<"run_flow">): void {
  const sent = steps.filter(
    ({ replayed, verdict }) => !replayed?.prepares && verdict?.status === "confirmed",
  );
  if (outcome !== "completed" || sent.length < taps.length)
    throw new Error(`A replay ended as ${outcome} after ${sent.length} of ${taps.length} steps: ${summary}`);
}
