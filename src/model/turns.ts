import { oneLine, shorten } from "../core/messages/template.ts";
import { estimateTokens } from "./client/token-count.ts";
import { maxThoughtLength } from "./dialects/call-text.ts";
import type { Prompt, Turn } from "./protocols/protocol.ts";
import {
  describeScreen,
  describeTask,
  inWords,
  recentSteps,
  type HistoryLimits,
  type PastStep,
  type Situation,
  type WriteAction,
} from "./situation.ts";

/** How a phone-tuned model was shown its earlier steps in training. */
export interface HistoryForm {
  writeAction: WriteAction;
  writeReply: (thought: string, call: string) => string;
  /** How many of the last steps are turns of a conversation. The others are listed in the first message. */
  turns: number;
  /** How many of the last turns keep their screenshot. */
  screenshots?: number;
}

type ShownStep = Omit<PastStep, "rationale"> & { thought: string };

/** Half of the least context that the manual asks for. */
const historyTokens = 8000;
/** The newest steps that fit into this part of it keep their whole thoughts. */
const wholeThoughtTokens = 5000;
const shortThoughtLength = 200;
/** For the call's syntax and the marks between turns. */
const tokensAroundStep = 25;
const limits: HistoryLimits = { steps: historyTokens / tokensAroundStep, textLength: 200, resultLength: 600 };

/** With the model's earlier replies as it gave them, since its thoughts are most of its memory. */
export function situationInForm(
  situation: Situation,
  { writeAction, writeReply, turns, screenshots = 0 }: HistoryForm,
): Pick<Prompt, "earlier" | "text" | "stableLength"> {
  const steps = stepsWithinBudget(situation);
  const leftOut = situation.history.length - steps.length;
  const task = describeTask(situation);
  const earlier: Turn[] = [];
  let told = [task, ...(leftOut > 0 ? [`(Earlier steps not shown: ${leftOut}.)`] : [])];
  for (const [at, { index, action, thought, result, imageUrl }] of steps.entries()) {
    const age = steps.length - at;
    const call = writeAction(action);
    if (call === undefined) {
      // It came from another profile. A reply in a foreign grammar would be imitated.
      told.push(`Also done: ${inWords(action)}. Result: ${result}`);
    } else if (age > turns) {
      told.push(`Step ${index}:\n${writeReply(thought, call)}\nResult: ${result}`);
    } else {
      earlier.push(
        { role: "user", text: told.join("\n\n"), ...(imageUrl && age <= screenshots && { imageUrl }) },
        { role: "assistant", text: writeReply(thought, call) },
      );
      told = [`Result: ${result}`];
    }
  }
  const text = [...told, describeScreen(situation)].join("\n\n");
  return earlier.length > 0 ? { earlier, text } : { text, stableLength: task.length };
}

/** The oldest steps lose the ends of their thoughts first, and are then left out. */
function stepsWithinBudget(situation: Situation): ShownStep[] {
  const shown: ShownStep[] = [];
  let tokens = 0;
  for (const { index, action, result } of recentSteps(situation, limits).toReversed()) {
    const { rationale, imageUrl } = situation.history.at(-1 - shown.length) ?? {};
    // Some servers take the model's thinking out of its reply.
    const whole = oneLine(defused(rationale?.thought ?? rationale?.reasoning ?? ""), maxThoughtLength);
    tokens += estimateTokens(JSON.stringify(action) + result) + tokensAroundStep;
    const fits = shown.length === 0 || tokens + estimateTokens(whole) <= wholeThoughtTokens;
    const thought = fits ? whole : shorten(whole, shortThoughtLength);
    tokens += estimateTokens(thought);
    if (tokens > historyTokens && shown.length > 0) break;
    shown.unshift({ index, action, result, thought, imageUrl });
  }
  return shown;
}

/** Nothing in a thought may pass for its end, for a special token or for the start of a call. */
function defused(thought: string): string {
  return thought.replace(/<[|/]?\w+\|?>|\bAction\**[:：]/gi, " ");
}
