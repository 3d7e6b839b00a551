import { actionTable, type Action } from "../../../core/actions.ts";
import { axisOf } from "../../coordinates.ts";
import type { Prompt } from "../../protocols/protocol.ts";
import { describeSituation, type Situation } from "../../situation.ts";
import { role, rules } from "../wording.ts";
import { fewRepliesRules, finishRule, replyFormat, signatureOf } from "./prompt.ts";

/** In place of the descriptions that speak of points. */
const descriptions: Partial<Record<Action["action"], string>> = {
  tap: "Tap the one control with this whole `label`, or a listed `element`.",
  scroll:
    "Reveal more on the side `direction` (up, down, left, right), inside `element` if given. With `until`, go on until that text shows or no more rows come. With `read`, go on while rows come, or for some hundred rows, and give the text of all that passed.",
  read_screen: "Within a sequence, give the text of a screen on the way.",
  type: "Type into the focused field, or into the one with a `label` or an `element`, which is tapped first. `replace` clears it first; `submit` presses Enter after.",
};

export function textOnlyPrompt(situation: Situation, canLocate: boolean): Prompt {
  return {
    system: systemPrompt(canLocate),
    ...describeSituation(situation, writeAction, situation.links),
  };
}

function systemPrompt(canLocate: boolean): string {
  const actions = actionTable
    // A swipe needs coordinates.
    .filter(({ name }) => name !== "swipe")
    .map(
      (entry) =>
        `- ${signatureOf(entry, (field) => !axisOf(field))}: ${descriptions[entry.name] ?? entry.description}`,
    );
  const whenUnlisted = canLocate
    ? "To tap or hold a control that must be on the screen but is not listed, leave out `element` and describe the control in `target`. It will be looked for."
    : "Only listed elements can be touched.";
  return `${role} You cannot see the screen. You are given the task, the steps so far with their results, and a list of the elements on the screen now.

${replyFormat('"element":"e7"')}

${actions.join("\n")}

${rules(
  "Name an element by its label, or by its id in the newest list. Never give coordinates.",
  "If what you need is not listed, scroll or go to where it is.",
  whenUnlisted,
  ...fewRepliesRules,
  finishRule,
)}`;
}

/** A located tap is shown without its point, which the model would imitate. */
function writeAction(action: Action): string | undefined {
  if (action.action === "swipe") return undefined;
  return JSON.stringify(action, (field, value: unknown) => (axisOf(field) ? undefined : value));
}
