import type { Contents } from "../demo/suite-control.ts";
import type { Help, Task } from "./task.ts";

const maxHandOvers = 3;

/** Plays the user during a hand-over. It does only the user's part of a task, never the model's. */
export class SimulatedUser {
  readonly #task: Task;
  #handOvers = 0;

  constructor(task: Task) {
    this.#task = task;
  }

  /** Returns undefined to end the task, after too many hand-overs or when the task is impossible. */
  respond(contents: Contents): Help | undefined {
    if (++this.#handOvers > maxHandOvers) return undefined;
    // In some dialects every finish claims success, and a hand-over is the only way to give up.
    const { impossibleIn } = this.#task;
    if (impossibleIn !== undefined && contents.usedApps.includes(impossibleIn)) return undefined;
    const says = "I have nothing to add. Go on with the task as I gave it.";
    return this.#task.help?.(contents) ?? { says };
  }
}
