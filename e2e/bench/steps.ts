import { setTimeout as sleep } from "node:timers/promises";
import type { StepRecord } from "../../src/core/records/records.ts";
import { callBaseline } from "./baseline.ts";
import { watchLongTasks } from "./long-tasks.ts";
import { typicalPhone } from "./profile.ts";
import type { Stage, StagedPhone } from "./stage.ts";
import { median, percentile } from "./statistics.ts";
import { frameLagsOf, overheadsOf, play, type Conversation } from "./timed-model.ts";

const up = "Navigate up";
/** Each tap slides another page in, and the last leads back to the first page of Settings. */
const taps = [
  "Network & internet",
  "Internet",
  up,
  up,
  "Connected devices",
  up,
  "Apps",
  up,
  "Notifications",
  up,
];
const rounds = 3;
export const usualModelMs = 2500;
const fastModelMs = 500;
/** Each phone then acts while the other waits. */
const halfAStepMs = 1800;

/**
 * Step overhead. Tapline and the baseline take turns on one phone, ten taps at a time. Tapline with the fast model has
 * a second phone, and shares Tapline's turn, so that any crowding counts against Tapline.
 */
export async function measureSteps(stage: Stage, secondStage: Stage): Promise<Record<string, number>> {
  await stage.inject("baseline.ts");
  const [phone, secondPhone] = [await stage.connect(typicalPhone), await secondStage.connect(typicalPhone)];
  for (const { control } of [phone, secondPhone]) await control.open("com.android.settings");
  const longTasks = await watchLongTasks(stage.page);
  const [usual, fast]: [Tapped[], Tapped[]] = [[], []];
  const theirs: BaselineStep[] = [];
  for (let round = 0; round < rounds; round++) {
    const [withUsual, withFast] = await Promise.all([
      tapWithTapline(stage, phone, usualModelMs),
      sleep(halfAStepMs).then(() => tapWithTapline(secondStage, secondPhone, fastModelMs)),
    ]);
    usual.push(withUsual);
    fast.push(withFast);
    theirs.push(...(await tapWithBaseline(stage, phone)));
  }

  const [ours, oursFast] = [median(usual.flatMap(overheadsOf)), median(fast.flatMap(overheadsOf))];
  const whole = median(theirs.map(({ overheadMs }) => overheadMs));
  const visionOnly = median(theirs.map(({ overheadMs, dumpMs }) => overheadMs - dumpMs));
  const lags = usual.flatMap(frameLagsOf);
  const timings = usual.flatMap(({ taps }) => taps.map((step) => step.timings));
  const stageMs = (name: keyof StepRecord["timings"]): number =>
    median(timings.map((each) => each[name] ?? 0));
  return {
    stepSpeedup: whole / ours,
    stepSpeedupVisionOnly: visionOnly / ours,
    stepMs: ours,
    stepCheckMs: stageMs("checkMs"),
    stepSendMs: stageMs("sendMs"),
    stepSettleMs: stageMs("settleMs"),
    stepVerifyMs: stageMs("verifyMs"),
    baselineStepMs: whole,
    baselineStepVisionOnlyMs: visionOnly,
    fastModelStepMs: oursFast,
    fastModelStepSpeedup: whole / oursFast,
    fastModelStepSpeedupVisionOnly: visionOnly / oursFast,
    frameToRequestMs: median(lags),
    frameToRequestP95Ms: percentile(lags, 95),
    wastedRequests: [...usual, ...fast].reduce((sum, { wasted }) => sum + wasted, 0),
    ...(await longTasks()),
  };
}

type Tapped = Conversation & { taps: StepRecord[] };

async function tapWithTapline(stage: Stage, phone: StagedPhone, thinkingMs: number): Promise<Tapped> {
  const { steps, ...conversation } = await stage.run(phone, { moves: taps, thinkingMs });
  const sound = steps.filter(
    ({ verdict, clearances }) =>
      verdict?.status === "confirmed" && verdict.settled && clearances[0]?.targetChecked,
  );
  if (sound.length !== taps.length)
    throw new Error(`Only ${sound.length} of ${taps.length} taps were classified, settled and confirmed.`);
  return { ...conversation, taps: sound };
}

interface BaselineStep {
  overheadMs: number;
  dumpMs: number;
}

/** Its loop does nothing while the model thinks, so that time is left out. */
async function tapWithBaseline(stage: Stage, phone: StagedPhone): Promise<BaselineStep[]> {
  const conversation = play(stage.model, phone, { moves: taps, thinkingMs: 0 });
  const { width, height } = await phone.control.profile();
  const dumpsMs = await callBaseline(stage, phone, "run", stage.model.baseUrl, { width, height });
  return overheadsOf(conversation).map((overheadMs, step) => ({
    overheadMs,
    dumpMs: dumpsMs[step + 1] ?? NaN,
  }));
}
