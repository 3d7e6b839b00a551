import { oneLine } from "../core/messages/template.ts";
import type { Prompt } from "./protocols/protocol.ts";
import {
  describeScreen,
  describeTask,
  inWords,
  leftOut,
  recentSteps,
  type Situation,
  type WriteAction,
} from "./situation.ts";

/** As a conversation, for models that were trained with their earlier replies as turns of their own. */
export function situationAsTurns(
  situation: Situation,
  writeAction: WriteAction,
  writeReply: (thought: string, call: string) => string,
): Pick<Prompt, "earlier" | "text"> {
  const earlier: NonNullable<Prompt["earlier"]> = [];
  let told = [describeTask(situation), ...leftOut(situation)];
  for (const { action, rationale, result } of recentSteps(situation)) {
    const call = writeAction(action);
    if (call === undefined) {
      // It came from another profile. A turn in a foreign grammar would be imitated.
      told.push(`Also done: ${inWords(action)}. Result: ${result}`);
      continue;
    }
    // Brackets are removed so that nothing in the thought looks like a tag or a second call.
    const thought = oneLine((rationale.thought ?? "").replace(/[<>()]/g, " "), 200);
    earlier.push(
      { role: "user", text: told.join("\n\n") },
      { role: "assistant", text: writeReply(thought, call) },
    );
    told = [`Result: ${result}`];
  }
  return { earlier, text: [...told, describeScreen(situation)].join("\n\n") };
}
