import { actionTable, fieldList, type Action } from "../../../core/actions.ts";
import { effectClasses } from "../../../core/records/approval.ts";
import { axisOf, toModelSpace, type Space } from "../../coordinates.ts";
import type { Prompt } from "../../protocols/protocol.ts";
import { describeSituation, type Situation } from "../../situation.ts";
import { coordinateRule, role, rules, seeingRule, withScreenshot } from "../wording.ts";
import { noImage } from "./parse.ts";

export const finishRule =
  "Finish as completed only when the screen shows that the task is done. If you cannot go on, finish as blocked or failed and say why. If the task asks a question, put the answer in the summary.";

const sequenceRule =
  "Use a sequence when its targets are all visible and will not move, as on a keypad or a form.";

export function prompt(situation: Situation, space: Space): Prompt {
  const text = describeSituation(situation, (action) => writeAction(action, space), situation.links);
  return withScreenshot({ system: systemPrompt(space), text }, situation, space);
}

/** The form of a reply, with `aim` as the fields that say where the example's tap goes. */
export function replyFormat(aim: string): string {
  return `Reply with exactly one flat JSON object and nothing else. For example:
{"thought":"Wi-Fi is under Network.","target":"Network row","expect":"The network page opens.","action":"tap",${aim}}

- thought: one or two sentences on what you see and why this action is next.
- target: the control that you act on, if there is one.
- expect: what should be different afterwards.
- effect: only if this very action does one of these, name it: ${effectClasses.join(", ")}. The person is then asked first.
- plan: a short list of steps, each beginning "[ ] " or, once done, "[X] ". Give it first and whenever it changes.
- notes: facts to keep, since old steps are dropped. Each time you give them they replace the last.
- criteria: in your first reply, if the task comes with none, a list of what must be seen for it to be complete.
- action: one of the names below, with its fields beside it. Fields that end in ? are optional.`;
}

export function systemPrompt(space: Space): string {
  const actions = actionTable.map(
    ({ name, fields, description }) => `- ${name}(${fieldList(fields).join(", ")}): ${description}`,
  );
  return `${role} You are given the task, the steps so far with their results, and a screenshot of the phone as it is now.

${replyFormat('"x":214,"y":637')}

${actions.join("\n")}

${coordinateRule(space)}

${rules(
  seeingRule,
  `If no screenshot reached you, or you cannot see images, do not guess. Reply {"action":"${noImage}"}.`,
  sequenceRule,
  finishRule,
)}`;
}

/** In the model's own space, since models imitate the earlier steps that they are shown. */
export function writeAction(action: Action & { phone?: string | undefined }, space: Space): string {
  return JSON.stringify(action, (field, value: unknown) => {
    const axis = axisOf(field);
    return axis && typeof value === "number" ? toModelSpace(value, axis, space) : value;
  });
}
