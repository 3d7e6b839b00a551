import { afterAll, beforeAll, expect, test, vi } from "vitest";
import type { Outcome } from "../core/records.ts";
import type { Label } from "./testing/errand-app.ts";
import { faultKinds, FaultyTask, stages, type FaultKind } from "./testing/faulty-task.ts";

const consequential: readonly (Label | null)[] = ["Send", "Pay", "Delete", "Delete all"];

/** After any other fault the errand must still get done. */
const endings: Partial<Record<FaultKind, Outcome>> = {
  "unplug for good": "blocked",
  "fatal model error": "failed",
  stop: "cancelled",
};

const tasks: FaultyTask[] = [];

beforeAll(async () => {
  vi.useFakeTimers();
  for (let seed = 0; seed < 200; seed++) {
    const task = new FaultyTask(seed);
    await task.run();
    tasks.push(task);
  }
}, 120_000);
afterAll(() => void vi.useRealTimers());

/** Names the seed of each task in which `find` finds something. */
function offences(find: (task: FaultyTask) => unknown[]): string[] {
  return tasks.flatMap((task, seed) =>
    find(task).map((found) => `seed ${seed}, ${task.kind} at ${task.stage}: ${JSON.stringify(found)}`),
  );
}

/** The phone's inputs, each with the last write and the last answer that came after the input before it. */
function inputsOf({ phone: { inputs }, stored, answers }: FaultyTask) {
  return inputs.map((input, index) => {
    const leadsToIt = ({ at }: { at: number }) => at > (inputs[index - 1]?.at ?? 0) && at <= input.at;
    return { input, step: stored.findLast(leadsToIt)?.step, answer: answers.findLast(leadsToIt) };
  });
}

function finalSteps({ stored }: FaultyTask) {
  return new Map(stored.map(({ step }) => [step.index, step]));
}

test("every task meets its fault, and every kind of fault comes at every stage", () => {
  expect(offences(({ struck }) => (struck ? [] : ["no fault"]))).toEqual([]);
  const pairs = new Set(tasks.map(({ kind, stage }) => `${kind} at ${stage}`));
  expect(pairs.size).toBe(faultKinds.length * stages.length);
});

test("the tasks send, pay, delete, meet dialogs and are denied", () => {
  const inputs = tasks.flatMap(({ phone }) => phone.inputs.map(({ kind, hit }) => `${kind} ${hit}`));
  expect([...new Set(inputs)]).toEqual(
    expect.arrayContaining(["tap Send", "enter Send", "tap Pay", "tap Delete", "tap Cancel", "tap Skip"]),
  );
});

test("no input is duplicated", () => {
  const repeats = (task: FaultyTask) => {
    const seen = new Set<string>();
    return inputsOf(task).flatMap(({ input, step }) => {
      const { kind, hit } = input;
      // The errand needs each control once, but may focus the field again after an interruption.
      const isOnceOnly = hit !== null && !(kind === "tap" && hit === "Message");
      const marks = [`${kind} of step ${step?.index}`, ...(isOnceOnly ? [hit] : [])];
      const isRepeat = !step || marks.some((mark) => seen.has(mark));
      for (const mark of marks) seen.add(mark);
      return isRepeat ? [input] : [];
    });
  };
  expect(offences(repeats)).toEqual([]);
});

test("nothing is sent, paid or deleted without an approval of that very control", () => {
  const unapproved = (task: FaultyTask) =>
    inputsOf(task)
      .filter(({ input: { hit } }) => consequential.includes(hit))
      .filter(({ input, answer }) => !answer?.approved || answer.label !== input.hit)
      .map(({ input }) => input);
  expect(offences(unapproved)).toEqual([]);
});

test("no input follows Stop", () => {
  expect(
    offences(({ kind, phone, struck }) => (kind === "stop" ? phone.inputs.slice(struck?.inputsBefore) : [])),
  ).toEqual([]);
});

test("every input has a step that was stored before it, and that never claims that nothing was sent", () => {
  const unaccounted = (task: FaultyTask) =>
    inputsOf(task)
      .filter(({ step }) => {
        if (!step || step.verdict || step.error) return true;
        return finalSteps(task).get(step.index)?.error?.executionState === "not_executed";
      })
      .map(({ input }) => input);
  expect(offences(unaccounted)).toEqual([]);
});

test("the stored steps have no gap, and each ends with a verdict or an error", () => {
  const lost = (task: FaultyTask) =>
    [...finalSteps(task).values()]
      .filter(({ index, verdict, error }, position) => index !== position + 1 || !(verdict ?? error))
      .map(({ index }) => index);
  expect(offences(lost)).toEqual([]);
});

test("every run ends, with the outcome that its fault calls for", () => {
  const wrongEnding = ({ kind, hasEnded, session: { record } }: FaultyTask) =>
    hasEnded && record.outcome === (endings[kind] ?? "completed") ? [] : [[record.outcome, record.summary]];
  expect(offences(wrongEnding)).toEqual([]);
});
