import type { Action } from "../core/actions.ts";
import type { Size } from "../core/geometry.ts";
import type { Rationale } from "../core/records.ts";
import { shorten } from "../core/template.ts";

export interface PastStep {
  index: number;
  action: Action;
  rationale: Rationale;
  result: string;
}

export interface Situation {
  task: string;
  successCriteria: string[];
  /** All earlier steps, oldest first. */
  history: PastStep[];
  /** `facts` are English lines, such as "In front: com.android.settings". */
  screen: { image: Size & { dataUrl: string }; facts: string[] };
}

/** With the limits on each line, this bounds the request however long the run is. */
const shownSteps = 30;

/** What changes least comes first, so that providers can cache it. */
export function describeSituation(situation: Situation, writeAction: (action: Action) => string): string {
  const { task, successCriteria, history, screen } = situation;
  const leftOut = history.length - shownSteps;
  const steps = history.slice(-shownSteps).map(({ index, action, rationale, result }) => {
    const thought = rationale.thought ? ` Thought: ${line(rationale.thought, 200)}` : "";
    const target = rationale.target ? ` on ${line(rationale.target, 80)}` : "";
    return `${index}. ${line(writeAction(action), 240)}${target}.${thought} Result: ${line(result, 600)}`;
  });
  if (leftOut > 0) steps.unshift(`(Earlier steps not shown: ${leftOut}.)`);
  const criteria = successCriteria.map((criterion) => `- ${criterion}`);
  return [
    `Task: ${task}`,
    ...(criteria.length > 0 ? [["It is complete when:", ...criteria].join("\n")] : []),
    steps.length > 0 ? ["Steps so far:", ...steps].join("\n") : "No steps so far.",
    ["The screen now:", ...screen.facts].join("\n"),
  ].join("\n\n");
}

function line(text: string, maxLength: number): string {
  return shorten(text.replace(/\s+/g, " "), maxLength);
}
