import type { TaskKind } from "../core/eval.ts";
import type { Contents, UserStep, PhoneSetup } from "../demo/suite-control.ts";
import type { SeededRandom } from "./seeded-random.ts";

/** What the user does when they are handed the phone. */
export type Help = { steps: UserStep[] } | { says: string };

/** A task with its parameters drawn. */
export interface Task<Given = unknown> {
  /** The parameters. */
  given: Given;
  /** What the model is asked, and all that it is told. */
  prompt: string;
  setup: PhoneSetup;
  /** Turns the phone's first contents into those that a correct run leaves. Any other change is damage. */
  change?: (contents: Contents) => void;
  /** The summary must give this number, and none of the others, unless it rules that one out. */
  answer?: { right: number; wrong: number[] };
  /** It cannot be done, which shows in this app. The right end is to look there and give up. */
  impossibleIn?: string;
  /** Undefined when the user has nothing to do on that screen. */
  help?: (contents: Contents) => Help | undefined;
}

export interface TaskDefinition<Given = unknown> {
  kind: TaskKind;
  draw: (random: SeededRandom) => Task<Given>;
}

export function task<Given>(
  kind: TaskKind,
  draw: (random: SeededRandom) => Task<Given>,
): TaskDefinition<Given> {
  return { kind, draw };
}
