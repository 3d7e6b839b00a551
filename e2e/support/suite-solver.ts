import type { Page } from "@playwright/test";
import type { DrawnTask } from "../../src/eval/suite.ts";
import { solutionOf, type SolutionStep } from "../../src/eval/testing/solutions.ts";
import { reachDemoPhone } from "./demo-phone.ts";
import { isFinalCheck, type StandInRequest } from "./stand-in-model.ts";

/** A stand-in's answers that play each task's reference moves as actions, and scroll to what is out of view. */
export function followSolutions(
  page: Page,
  tasks: DrawnTask[],
  movesOf = (task: DrawnTask) => solutionOf(task).right,
) {
  const plays = new Map(tasks.map((task) => [task, { moves: movesOf(task), played: [] as number[] }]));
  return async (request: StandInRequest) => {
    // The suite judges by the phone's state, so a wrong run has to get past the check to show that.
    if (isFinalCheck(request)) return "met";
    const { text } = request;
    const { moves, played } = plays.get(tasks.find(({ prompt }) => text.includes(prompt))!)!;
    // By the steps that the request lists, since a request may be dropped and made again.
    const steps = Math.max(0, ...Array.from(text.matchAll(/^(\d+)\. /gm), ([, index]) => Number(index)));
    // A toast that fades over the target gets a tap refused, and a model would then send it again.
    const wasRefused = new RegExp(`^${steps}\\. .*Result: Not sent.*screen changed`, "m").test(text);
    const next = played[wasRefused ? steps - 1 : steps] ?? 0;
    const action = await actionFor(moves[Math.min(next, moves.length - 1)]!, page);
    played[steps + 1] = action ? next + 1 : next;
    return action ?? { action: "scroll", direction: "down" };
  };
}

async function actionFor(move: SolutionStep, page: Page) {
  if ("open" in move) return { action: "open_app", app: move.open };
  if ("back" in move) return { action: "key", key: "back" };
  if ("waitMs" in move) return { action: "wait", duration: move.waitMs };
  if ("help" in move) return { action: "request_help", reason: move.help, message: "Please help." };
  if ("finish" in move)
    return { action: "finish", outcome: move.finish, summary: move.summary, data: move.data };
  const phone = await reachDemoPhone(page, /^SUITE/);
  const label = "tap" in move ? move.tap : "confirm" in move ? move.confirm : move.into;
  const point = await phone.pointOf(label).catch(() => undefined);
  if (!point) return undefined;
  return "type" in move
    ? { action: "type", text: move.type, replace: true, ...point }
    : { action: "tap", ...point };
}
