import { actionTable, commonFields, fieldList, type Action } from "../../../core/actions.ts";
import { effectClasses } from "../../../core/records/approval.ts";
import { maxNotesLength } from "../../../core/records/records.ts";
import { axisOf, toModelSpace, type Space } from "../../coordinates.ts";
import type { Prompt } from "../../protocols/protocol.ts";
import { describeSituation, type Situation } from "../../situation.ts";
import { coordinateRule, role, rules, withScreenshot } from "../wording.ts";
import { noImage } from "./parse.ts";

export const finishRule =
  "Finish as completed only when the screen or the results show that the task is done. If you cannot go on, finish as blocked or failed and say why. If the task asks a question, put the answer in the summary.";

export const fewRepliesRules = [
  "Each reply costs time and money, so do as much in one as you can foresee. Put a known way into one sequence, by labels: open the app, then tap each label in turn. Fill a whole form in one sequence, with type and each field's label. A wrong label costs nothing: the sequence stops there, and you see that screen.",
  "End a sequence where you must choose. An action that has an effect is its last action on the phone, and effect goes beside the sequence. To read a screen and go on, put read_screen there.",
  "If a sequence will complete the task, and you know the whole answer already, add finish as one more action at its end. It counts only if every action worked, and the last screen is still checked.",
  "An app that was used lately opens on the page where it was left.",
  "To reach something in a list, scroll with until. It can go in a sequence, before the tap. With until or read and no point, the largest list that runs that way is moved.",
  "To read or compare a whole list, scroll with read. For data, give its rows to collect, and go on in the same sequence: with scroll again if the list goes on, or else with finish without data, since the rows become the data. Rows may overlap. Copy values exactly as the screen has them.",
];

/** How an action is listed. The fields that all take are explained once. */
export function signatureOf(
  { name, fields }: (typeof actionTable)[number],
  offers: (field: string) => boolean = () => true,
): string {
  const own = fieldList(fields).filter((field) => {
    const bare = field.replace("?", "");
    return !(bare in commonFields) && offers(bare);
  });
  return `${name}(${own.join(", ")})`;
}

export function prompt(situation: Situation, space: Space): Prompt {
  const described = describeSituation(situation, (action) => writeAction(action, space), situation.links);
  return withScreenshot({ system: systemPrompt(space), ...described }, situation, space);
}

/** The form of a reply, with `aim` as the fields that say where the example's tap goes. */
export function replyFormat(aim: string): string {
  return `Reply with exactly one JSON object and nothing else. For example:
{"explanation":"Opening the network settings.","target":"Network row","expect":"The network page opens.","action":"tap",${aim}}
{"explanation":"Going to the alarms.","action":"sequence","actions":[{"action":"open_app","app":"Clock"},{"action":"tap","label":"Alarm"}]}

- explanation: one short sentence that tells the person what you are doing.
- target: the control that you act on, if there is one.
- expect: what should be different afterwards.
- effect: only if this very action does one of these, name it: ${effectClasses.join(", ")}. The person is then asked first.
- plan: for a long task, a short list of steps, each beginning "[ ] " or, once done, "[X] ". Give it first and whenever it changes.
- add_notes: facts that you read on the phone and will need later, since you never see a screen twice. They are added to your notes, which hold ${maxNotesLength} characters. To replace all of them, give notes.
- criteria: in your first reply, if the task comes with none, a list of what must be seen for it to be complete.
- action: one of the names below, with its fields beside it. Fields that end in ? are optional.`;
}

export function systemPrompt(space: Space): string {
  const actions = actionTable.map((entry) => `- ${signatureOf(entry)}: ${entry.description}`);
  return `${role} You are given the task, the steps so far with their results, and a screenshot of the phone as it is now, usually with a list of its elements.

${replyFormat('"x":214,"y":637')}

${actions.join("\n")}

Any action on the phone also takes settle?, the longest wait in ms for a still screen, and elements?: true, to get the next screen's list where none comes by itself.

${coordinateRule(space)}

${rules(
  "Aim a point only at what the screenshot shows. Prefer a label or an element where the list has the target.",
  `If no screenshot reached you, or you cannot see images, do not guess. Reply {"action":"${noImage}"}.`,
  ...fewRepliesRules,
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
