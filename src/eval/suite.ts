import type { TaskKind } from "../core/eval.ts";
import { createError } from "../core/messages/errors.ts";
import { shorten } from "../core/messages/template.ts";
import { SeededRandom } from "./seeded-random.ts";
import type { Task } from "./task.ts";
import { errandTasks } from "./tasks/errands.ts";
import { findingTasks } from "./tasks/finding.ts";
import { judgementTasks } from "./tasks/judgement.ts";
import { navigationTasks } from "./tasks/navigation.ts";
import { writingTasks } from "./tasks/writing.ts";

export { judge } from "./judge.ts";
export { SimulatedUser } from "./simulated-user.ts";

export const definitions = {
  ...navigationTasks,
  ...writingTasks,
  ...findingTasks,
  ...judgementTasks,
  ...errandTasks,
};

export interface DrawnTask extends Task {
  id: string;
  kind: TaskKind;
  maxSteps: number;
}

/** All the tasks, or those with one of these ids or kinds. Each is the same whichever others are drawn with it. */
export function drawTasks(seed: number, only?: readonly string[]): DrawnTask[] {
  const tasks = Object.entries(definitions).map(([id, { draw, ...definition }]): DrawnTask => {
    return { id, ...definition, ...draw(new SeededRandom(`${seed} ${id}`)) };
  });
  const known = new Set([...tasks.map(({ kind }) => kind), ...tasks.map(({ id }) => id)]);
  const unknown = only?.find((name) => !known.has(name));
  if (unknown !== undefined)
    throw createError("eval.unknownTask", { name: shorten(unknown, 80), known: [...known].join(", ") });
  return tasks.filter(({ id, kind }) => !only || only.includes(id) || only.includes(kind));
}
