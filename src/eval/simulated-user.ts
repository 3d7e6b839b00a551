import type { Contents } from "../demo/stage.ts";
import type { Help, Task } from "./task.ts";

const maxHandOvers = 3;

/** Stands in for the person when a run hands them the phone. They do their own part, and never the model's. */
export class SimulatedUser {
  readonly #task: Task;
  #handOvers = 0;

  constructor(task: Task) {
    this.#task = task;
  }

  /** Undefined when they have had enough or the task is hopeless, which ends the task. */
  respond(contents: Contents): Help | undefined {
    if (++this.#handOvers > maxHandOvers) return undefined;
    // In some dialects every finish claims success, and a hand-over is the only way to give up.
    const { impossibleIn } = this.#task;
    if (impossibleIn !== undefined && contents.usedApps.includes(impossibleIn)) return undefined;
    const says = "I have nothing to add. Go on with the task as I gave it.";
    return this.#task.help?.(contents) ?? { says };
  }
}
