import { createHash } from "node:crypto";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { treeKinds } from "../testing/errand-app.ts";
import { rules } from "../testing/errand-rules.ts";
import { drivers, driversFor, faultKinds, planOf, stages } from "../testing/fault-plan.ts";
import { FaultyTask } from "../testing/faulty-task.ts";

const seeds = Number(process.env.TAPLINE_SEEDS ?? 200);
if (!Number.isInteger(seeds) || seeds < 200)
  throw new Error("TAPLINE_SEEDS must be a whole number of 200 or more, since fewer leave some cases out.");
const firstSeed = Number(process.env.TAPLINE_FIRST_SEED ?? 0);
if (!Number.isInteger(firstSeed) || firstSeed < 0)
  throw new Error("TAPLINE_FIRST_SEED must be a whole number.");
/** These once broke a rule in a longer run, so they always run. */
const regressionSeeds = [2191, 3508, 5207, 5435, 7907, 8586, 8994];
/** In these a flow completes with no tree, which needs so many approvals that 200 seeds may have no such run. */
const rareSeeds = [422, 902, 903];
const { stackTraceLimit } = Error;

const offences = new Map(Object.keys(rules).map((name) => [name, [] as string[]]));
const seen = new Set<string>();

/** Only what is found is kept, so that memory does not grow with the seeds. */
function judge(seed: number, task: FaultyTask): void {
  const { driver, tree, isTreeQuick, kind, stage } = task.plan;
  const name = `seed ${seed}, ${driver}, tree ${tree}${isTreeQuick ? " and quick" : ""}, ${kind} at ${stage}`;
  for (const [rule, find] of Object.entries(rules))
    offences.get(rule)?.push(...find(task).map((found) => `${name}: ${JSON.stringify(found)}`));

  const steps = task.stored.map(({ step }) => step);
  const looks = steps.flatMap(({ clearances }) => clearances.map(({ secondLook }) => secondLook));
  for (const fact of [
    `${kind} at ${stage}`,
    ...[kind, stage, tree].map((each) => `${driver}: ${each}`),
    ...task.phone.inputs.map((input) => `${driver}: ${input.kind} ${input.hit}`),
    ...[...task.sessions.values()].flatMap(({ outcome, flow }) => [
      `${driver}: ${outcome}`,
      `${flow ? "flow" : "model"}, ${tree}: ${outcome}`,
    ]),
    ...task.rows.map(({ state }) => `${kind}: row ${state}`),
    ...looks.map((look) => `second look ${look}`),
    ...steps.map(({ verdict }) => `sequence ran ${verdict?.ran}`),
  ])
    seen.add(fact);
}

beforeAll(async () => {
  // With `setImmediate`, by which the database runs in simulated time too.
  vi.useFakeTimers();
  // Node never frees an open channel, nor the engine that listens on it.
  vi.stubGlobal(
    "BroadcastChannel",
    class {
      postMessage = () => undefined;
    },
  );
  // Node's own digest takes real time, in which simulated time would run away.
  const digest = vi.spyOn(crypto.subtle, "digest").mockImplementation((_, data) =>
    Promise.resolve(
      new Uint8Array(
        createHash("sha256")
          .update(data as Uint8Array)
          .digest(),
      ).buffer,
    ),
  );
  // Each abort makes an error, and long stacks are slow to take.
  Error.stackTraceLimit = 3;
  const range = Array.from({ length: seeds }, (_, at) => firstSeed + at);
  for (const seed of new Set([...range, ...regressionSeeds, ...rareSeeds])) {
    // A phone with a labelled tree is met twice: on dumps, and with the resident reader.
    for (const isTreeQuick of planOf(seed).tree === "labelled" ? [false, true] : [false]) {
      const task = new FaultyTask(planOf(seed, isTreeQuick));
      await task.run().catch((cause: unknown) => Promise.reject(new Error(`Seed ${seed} threw`, { cause })));
      judge(seed, task);
    }
    digest.mockClear();
  }
}, seeds * 1500);
afterAll(() => {
  Error.stackTraceLimit = stackTraceLimit;
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

const missing = (facts: string[]) => facts.filter((fact) => !seen.has(fact));

test("every fault comes at every stage, and every driver meets every fault, stage and kind of tree", () => {
  expect(
    missing([
      ...faultKinds.flatMap((kind) => stages.map((stage) => `${kind} at ${stage}`)),
      ...faultKinds.flatMap((kind) => driversFor(kind).map((driver) => `${driver}: ${kind}`)),
      ...drivers.flatMap((driver) => [...stages, ...treeKinds].map((each) => `${driver}: ${each}`)),
    ]),
  ).toEqual([]);
});

test("the tasks send, pay, delete and complete, meet dialogs and second looks, and are denied", () => {
  const presses = ["tap Send", "enter Send", "tap Pay", "tap Delete"];
  expect(
    missing([
      ...drivers.flatMap((driver) => presses.map((press) => `${driver}: ${press}`)),
      ...drivers.map((driver) => `${driver}: completed`),
      ...treeKinds.flatMap((tree) => [`model, ${tree}: completed`, `flow, ${tree}: completed`]),
      ...["single actions: tap Cancel", "single actions: tap Skip", "sequence ran 1", "sequence ran 3"],
      ...["harmless", "consequential", "unsure"].map((result) => `second look ${result}`),
      ...["stop", "reload"].flatMap((kind) => [`${kind}: row completed`, `${kind}: row unknown`]),
    ]),
  ).toEqual([]);
});

test.each([...offences])("%s", (_, found) => {
  expect(found).toEqual([]);
});
