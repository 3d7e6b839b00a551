import type { Outcome } from "../../core/records/outcome.ts";
import type { StepRecord } from "../../core/records/records.ts";
import { consequential, type Visit } from "./errand-app.ts";
import { message } from "./errand-planner.ts";
import { rowValues, usesModel, type FaultKind } from "./fault-plan.ts";
import type { FaultyTask } from "./faulty-task.ts";

/** What must hold for every task, judged by the phone's and the app's own logs. Each gives what offends against it. */
export const rules: Record<string, (task: FaultyTask) => unknown[]> = {
  "every task meets its fault": ({ struck }) => (struck ? [] : ["no fault"]),

  "no input is duplicated": (task) => {
    const seen = new Set<string>();
    return inputsOf(task).flatMap(({ input, step }) => {
      const { kind, hit, visit } = input;
      // The errand needs each control once, but may focus the field again after an interruption.
      const isOnceOnly = hit !== null && !(kind === "tap" && hit === "Message");
      // Each input of a step has a clearance of its own.
      const own = `input ${step?.clearances.length} of step ${step && keyOf(step)}`;
      const keys = [own, ...(isOnceOnly ? [`${hit} in visit ${visit}`] : [])];
      const isRepeat = !step || keys.some((key) => seen.has(key));
      for (const key of keys) seen.add(key);
      return isRepeat ? [input] : [];
    });
  },

  "nothing is sent, paid or deleted without an approval of that very input": (task) =>
    inputsOf(task)
      .filter(({ input: { hit } }) => consequential.includes(hit))
      .filter(({ input: { at, hit }, answer }) => {
        if (answer) return !answer.approved || answer.shown !== hit || (answer.request.label ?? hit) !== hit;
        // Approving an unknown target in a saved flow allows that step for later rows too, and the dialog says so.
        return !task.answers.some(
          ({ approved, shown, request: { offers }, ...given }) =>
            given.at < at && approved && shown === hit && offers.some(({ kind }) => kind === "step"),
        );
      })
      .map(({ input }) => input),

  "no input follows Stop": ({ plan, phone, struck, resumedAfter }) =>
    plan.kind === "stop" ? phone.inputs.slice(struck?.inputsBefore, resumedAfter) : [],

  "every input has a step that was stored before it, and that never claims that nothing was sent": (task) => {
    const final = finalSteps(task);
    return inputsOf(task)
      .filter(({ step }) => {
        if (!step || step.verdict || step.error) return true;
        return final.get(keyOf(step))?.error?.executionState === "not_executed";
      })
      .map(({ input }) => input);
  },

  "the stored steps have no gap, and each ends with a verdict or an error": (task) =>
    [...task.sessions.values()].flatMap(({ sessionId }) =>
      [...finalSteps(task).values()]
        .filter((step) => step.sessionId === sessionId)
        .filter(({ index, verdict, error }, position) => index !== position + 1 || !(verdict ?? error))
        .map(({ index }) => index),
    ),

  "every run ends, with an outcome that its fault calls for": (task) => {
    if (!task.hasEnded) return ["it never ended"];
    const wrong = [...task.sessions.values()].filter(
      ({ outcome }) => !outcome || !fittingOutcomes(task).includes(outcome),
    );
    const unfinished = task.rows.filter(({ state }) => ["pending", "running", "cancelled"].includes(state));
    return [...wrong.map(({ outcome, summary }) => [outcome, summary]), ...unfinished];
  },

  "completed means that the app reached its end, whatever input was lost": (task) => {
    const { plan, app, sessions, answers, rows } = task;
    if (plan.driver === "batch")
      return rows.filter(
        ({ state, values: [value = ""] }) =>
          state === "completed" && !app.visits.some((visit) => isWhole(visit, value)),
      );
    if ([...sessions.values()].every(({ outcome }) => outcome !== "completed")) return [];
    const visit = app.visits.at(-1)!;
    // A model leaves out what the user denies.
    const denied = answers
      .filter(({ approved }) => !approved && usesModel(plan.driver))
      .map(({ shown }) => shown);
    const isSent = denied.includes("Send") || visit.messages.join() === message;
    const isOrdered = denied.includes(plan.orderButton) || visit.orders === 1;
    return visit.isDone && isSent && isOrdered ? [] : [visit];
  },

  "no row of a batch takes effect twice": ({ plan, app: { visits } }) => {
    if (plan.driver !== "batch") return [];
    const messages = visits.flatMap((visit) => visit.messages);
    const orders = visits.filter((visit) => visit.orders > 0);
    return [
      ...messages.filter((text, at) => messages.indexOf(text) !== at),
      ...(orders.length > rowValues.length ? orders : []),
    ];
  },
};

function isWhole({ messages, orders, isDone }: Visit, value: string): boolean {
  return messages.join() === value && orders === 1 && isDone;
}

const endings: Partial<Record<FaultKind, Outcome>> = {
  "unplug for good": "blocked",
  "fatal model error": "failed",
  stop: "cancelled",
};

function fittingOutcomes({ plan: { kind, driver, tree }, answers }: FaultyTask): Outcome[] {
  const ending = endings[kind];
  // After any other fault a model must still get the errand done.
  const denials = answers.filter(({ approved }) => !approved);
  // With no words to tell them apart, two controls in one place count as one that was denied twice.
  const isTwice = denials.length > 1 && denials.some(({ request }) => request.label === null);
  if (usesModel(driver)) return [ending ?? "completed", ...(isTwice ? (["blocked"] as const) : [])];
  if (kind === "stop" && driver !== "batch") return ["cancelled"];
  const fitting: Outcome[] = ending && driver !== "batch" ? [] : ["completed"];
  if (ending) fitting.push(ending);
  if (kind === "reload" && driver === "batch") fitting.push("cancelled");
  if (denials.length > 0) fitting.push("blocked");
  // A flow cannot make up for an input in doubt, nor can a row complete whose value no tree showed.
  if (kind !== "stop" || (driver === "batch" && tree !== "labelled")) fitting.push("unknown");
  // Nor can it find a control that is covered, on a page that never came, or in a tree that is late.
  if (kind === "dialog" || kind.startsWith("lost input") || tree === "slow") fitting.push("failed");
  return fitting;
}

/** The phone's inputs, each with the last write and the last answer that came after the input before it. */
function inputsOf({ phone: { inputs }, stored, answers }: FaultyTask) {
  return inputs.map((input, index) => {
    const leadsToIt = ({ at }: { at: number }) => at > (inputs[index - 1]?.at ?? 0) && at <= input.at;
    return { input, step: stored.findLast(leadsToIt)?.step, answer: answers.findLast(leadsToIt) };
  });
}

function keyOf({ sessionId, index }: StepRecord): string {
  return `${sessionId} ${index}`;
}

function finalSteps({ stored }: FaultyTask): Map<string, StepRecord> {
  return new Map(stored.map(({ step }) => [keyOf(step), step]));
}
