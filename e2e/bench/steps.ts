import { setTimeout as sleep } from "node:timers/promises";
import type { StepRecord } from "../../src/core/records/records.ts";
import { callBaseline } from "./baseline.ts";
import { watchLongTasks } from "./long-tasks.ts";
import type { Bench, Figures } from "./part.ts";
import { at50, typicalPhone, withSuffix } from "./profile.ts";
import { Stage, withoutFallback, type StagedPhone } from "./stage.ts";
import { median, percentile } from "./statistics.ts";
import { frameLagsOf, overheadsOf, play, type Conversation, type Part } from "./timed-model.ts";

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
/** Each is a row of Settings, and a switch on its page. */
const switches = [
  ["Network & internet", "Roaming"],
  ["Connected devices", "Bluetooth"],
  ["Notifications", "Notification dot on app icon"],
] as const;
const flipsPerRound = 3;
const usualRounds = 3;
export const usualModelMs = 2500;
const fastModelMs = 500;

/** Tapline's turns in one round. */
interface Round {
  usual: Tapped;
  fast: Tapped;
  flips: Tapped;
}

/**
 * Step overhead. Tapline with each model and the baseline take turns on one phone. Then the slow columns, which mostly
 * wait, have one round side by side.
 */
export async function measureSteps(bench: Bench): Promise<Figures> {
  const { columns, repeats = usualRounds } = bench.choice;
  const theirs: BaselineStep[] = [];
  const rounds: Round[] = [];
  const longTasks = await Stage.using(bench, async (stage) => {
    await stage.inject("baseline.ts");
    const phone = await stage.connect(at50.phone);
    const readLongTasks = await watchLongTasks(stage.page);
    for (let round = 0; round < repeats; round++) {
      rounds.push(await playRound(stage, phone, round));
      theirs.push(...(await tapWithBaseline(stage, phone)));
    }
    return readLongTasks();
  });
  const baseline = {
    baselineStepMs: median(theirs.map(({ overheadMs }) => overheadMs)),
    baselineStepVisionOnlyMs: median(theirs.map(({ overheadMs, dumpMs }) => overheadMs - dumpMs)),
  };
  const slow = columns
    .filter((column) => column !== at50)
    .map((column) =>
      Stage.using(bench, async (stage) => {
        const round = await playRound(stage, await stage.connect(column.phone), 0);
        return Object.entries(withSuffix(column, compare([round], baseline)));
      }),
    );
  return {
    ...compare(rounds, baseline),
    ...breakDown(rounds),
    ...baseline,
    ...longTasks,
    ...Object.fromEntries((await Promise.all(slow)).flat()),
  };
}

function compare(
  rounds: Round[],
  { baselineStepMs, baselineStepVisionOnlyMs }: Record<"baselineStepMs" | "baselineStepVisionOnlyMs", number>,
): Figures {
  const overheadOf = (turn: keyof Round): number =>
    median(rounds.flatMap((round) => overheadsOf(round[turn])));
  const [stepMs, fastModelStepMs, toggleMs] = [overheadOf("usual"), overheadOf("fast"), overheadOf("flips")];
  return {
    stepSpeedup: baselineStepMs / stepMs,
    stepSpeedupVisionOnly: baselineStepVisionOnlyMs / stepMs,
    stepSpeedupFastModel: baselineStepMs / fastModelStepMs,
    stepSpeedupFastModelVisionOnly: baselineStepVisionOnlyMs / fastModelStepMs,
    toggleOverStep: toggleMs / stepMs,
    stepMs,
    fastModelStepMs,
    toggleMs,
  };
}

function breakDown(rounds: Round[]): Figures {
  const lags = rounds.flatMap(({ usual }) => frameLagsOf(usual));
  const timings = rounds.flatMap(({ usual }) => usual.taps.map((step) => step.timings));
  const stageMs = (name: keyof StepRecord["timings"]): number =>
    median(timings.map((each) => each[name] ?? 0));
  return {
    stepCheckMs: stageMs("checkMs"),
    stepSendMs: stageMs("sendMs"),
    stepSettleMs: stageMs("settleMs"),
    stepVerifyMs: stageMs("verifyMs"),
    frameToRequestMs: median(lags),
    frameToRequestP95Ms: percentile(lags, 95),
    wastedRequests: rounds.reduce((sum, { usual, fast }) => sum + usual.wasted + fast.wasted, 0),
  };
}

/** It ends on the first page of Settings. */
async function playRound(stage: Stage, phone: StagedPhone, round: number): Promise<Round> {
  const { control } = phone;
  const openSettings = async (): Promise<void> => {
    await control.open("android.settings.SETTINGS");
    await sleep(2 * typicalPhone.transitionMs);
  };
  await openSettings();
  const usual = await tapWithTapline(stage, phone, { moves: taps, thinkingMs: usualModelMs });
  const fast = await tapWithTapline(stage, phone, { moves: taps, thinkingMs: fastModelMs });
  const flips = await flipSwitch(stage, phone, switches[round % switches.length] ?? switches[0]);
  await openSettings();
  return { usual, fast, flips };
}

async function flipSwitch(
  stage: Stage,
  phone: StagedPhone,
  [page, label]: readonly [string, string],
): Promise<Tapped> {
  const { control } = phone;
  const row = await control.locate(page);
  if (!row) throw new Error(`Settings has no row "${page}".`);
  await control.touch(row.x, row.y);
  await sleep(2 * typicalPhone.transitionMs);
  const states: string[] = [];
  const flips = await tapWithTapline(stage, phone, {
    moves: Array<string>(flipsPerRound).fill(label),
    thinkingMs: usualModelMs,
    before: async (index) => (states[index] = JSON.stringify((await control.state()).settings)),
  });
  if (states.some((state, index) => state === states[index - 1]))
    throw new Error(`A tap on "${label}" did not flip it.`);
  return flips;
}

type Tapped = Conversation & { taps: StepRecord[] };

async function tapWithTapline(stage: Stage, phone: StagedPhone, part: Part): Promise<Tapped> {
  const { steps, ...conversation } = await withoutFallback(phone, () => stage.run(phone, part));
  const sound = steps.filter(
    ({ verdict, clearances }) =>
      verdict?.status === "confirmed" && verdict.settled && clearances[0]?.targetChecked,
  );
  if (sound.length !== part.moves.length)
    throw new Error(
      `Only ${sound.length} of ${part.moves.length} taps were classified, settled and confirmed.`,
    );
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
