import type { TaskKind } from "../core/eval.ts";
import type { OutputSchema } from "../core/output.ts";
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
  /** The JSON Schema of the data that the prompt asks for. */
  output?: OutputSchema;
  /** The data that the prompt's run must return. If it is a list, its order does not count. */
  data?: unknown;
  /** What the model is asked next, once it has completed the prompt. */
  followUp?: string;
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
  /** For the task and its follow-up together, whatever the settings say, so that scores compare. */
  maxSteps: number;
  draw: (random: SeededRandom) => Task<Given>;
}

export function task<Given>(
  kind: TaskKind,
  draw: (random: SeededRandom) => Task<Given>,
  maxSteps = 30,
): TaskDefinition<Given> {
  return { kind, maxSteps, draw };
}
