// What the resident tree reader gains over the dump, and what its start costs.
import { setTimeout as sleep } from "node:timers/promises";
import type { Bench, Figures } from "./part.ts";
import { at50, onDump, typicalPhone, withSuffix, type Column } from "./profile.ts";
import { proveReader } from "./prove-reader.ts";
import { limits, Stage, withoutFallback, type StagedPhone } from "./stage.ts";
import { median } from "./statistics.ts";
import { timed } from "./timed-model.ts";

const usualRepeats = 2;

/** Eight taps open a page, one flips a switch, and one step is a check. */
const writtenSteps = [
  "tapOn: Network & internet",
  "tapOn: Internet",
  "tapOn: Navigate up",
  "tapOn: Navigate up",
  "tapOn: Connected devices",
  "tapOn: Bluetooth",
  "tapOn: Navigate up",
  "tapOn: Notifications",
  "tapOn: Navigate up",
  "assertVisible: Network & internet",
];

type Times = Record<"firstEverTreeMs" | "sessionFirstTreeMs" | "formMs" | "writtenFlowMs", number>;

/** The quick reader has the machine to itself. The dump is always measured, since the ratios are over it. */
export async function measureReader(bench: Bench): Promise<Figures> {
  const { columns, repeats = usualRepeats } = bench.choice;
  const measure = async (column: Column): Promise<[Column, Times]> => [
    column,
    await Stage.using(bench, (stage) => timeColumn(stage, column, column === at50 ? repeats : 1)),
  ];
  const quick = columns.includes(at50) ? [await measure(at50)] : [];
  const slow = columns.filter((column) => column !== at50 && column !== onDump);
  const [[, dump], ...others] = await Promise.all([measure(onDump), ...slow.map(measure)]);
  const withReader = [...quick, ...others].flatMap(([column, times]) => {
    const formSpeedup = dump.formMs / times.formMs;
    const writtenFlowSpeedup = dump.writtenFlowMs / times.writtenFlowMs;
    return Object.entries(withSuffix(column, { formSpeedup, writtenFlowSpeedup, ...times }));
  });
  return { ...Object.fromEntries(withReader), ...withSuffix(onDump, dump) };
}

async function timeColumn(stage: Stage, column: Column, repeats: number): Promise<Times> {
  const phone = await stage.connectUnproved(column.phone);
  await show(phone, "android.settings.SETTINGS");
  const firstEverTreeMs = await timeFirstTree(stage, phone);
  await proveReader(stage.script, phone.deviceId, column.phone);
  const medianOf = async (time: (stage: Stage, phone: StagedPhone, round: number) => Promise<number>) => {
    const times: number[] = [];
    for (let round = 0; round < repeats; round++)
      times.push(await withoutFallback(phone, () => time(stage, phone, round)));
    return median(times);
  };
  return {
    firstEverTreeMs,
    sessionFirstTreeMs: await medianOf(timeFirstTree),
    writtenFlowMs: await medianOf(timeWrittenFlow),
    formMs: await medianOf(timeForm),
  };
}

async function show({ control }: StagedPhone, page: string): Promise<void> {
  await control.open(page);
  await sleep(2 * typicalPhone.transitionMs);
}

/** From `open_session` to a list of elements. */
async function timeFirstTree({ script }: Stage, { deviceId }: StagedPhone): Promise<number> {
  const [ms, { session, elements }] = await timed(async () => {
    const session = await script.openSession(deviceId);
    return { session, ...(await session.observe({ elements: true })) };
  });
  await session.close();
  if (!JSON.stringify(elements).includes("Connected devices"))
    throw new Error("The first tree did not come.");
  return ms;
}

/** The whole run, with the reader's start. It begins and ends on the first page of Settings. */
async function timeWrittenFlow({ script }: Stage, { deviceId, control }: StagedPhone): Promise<number> {
  const settings = async (): Promise<string> => JSON.stringify((await control.state()).settings);
  const before = await settings();
  const yaml = writtenSteps.map((step) => `- ${step}`).join("\n");
  const [ms, { outcome, summary, steps }] = await timed(() =>
    script.call("run_flow", { deviceIds: [deviceId], yaml, limits }),
  );
  const confirmed = steps.filter(({ verdict }) => verdict?.status === "confirmed").length;
  if (outcome !== "completed" || confirmed !== writtenSteps.length)
    throw new Error(`The written flow ended as ${outcome} with ${confirmed} steps confirmed: ${summary}`);
  if ((await settings()) === before) throw new Error("The written flow did not flip its switch.");
  return ms;
}

/** Three `type` actions, each of which taps its field, from the moment that the form has opened. */
async function timeForm({ script }: Stage, phone: StagedPhone, round: number): Promise<number> {
  const texts = { Name: "Ada Lovelace", Story: "Notes on the engine", Code: String(1843 + round) };
  // The feed's link clears the fields, and the app then starts anew at its menu.
  const session = await script.openSession(phone.deviceId, limits);
  await session.act({ action: "open_url", url: "lab://feed/50" });
  await show(phone, "lab:menu");
  await session.observe();
  await session.act({ action: "tap", ...(await phone.pointOf("Form")) });
  const [ms] = await timed(async () => {
    for (const [label, text] of Object.entries(texts)) {
      const { textCheck, message } = await session.act({
        action: "type",
        text,
        ...(await phone.pointOf(label)),
      });
      if (textCheck !== "matches") throw new Error(`"${label}" was not read back: ${message}`);
    }
  });
  await session.close();
  const { name, story, code } = (await phone.control.state()).lab.fields;
  if (name !== texts.Name || story !== texts.Story || code !== texts.Code)
    throw new Error("The form does not hold what was typed.");
  return ms;
}
