import type { Action } from "../../../core/actions.ts";
import type { KeyName } from "../../../core/keys.ts";
import { axesInOrder, type Space } from "../../coordinates.ts";
import type { Prompt } from "../../protocols/protocol.ts";
import type { Situation } from "../../situation.ts";
import { situationInForm } from "../../turns.ts";
import { opposite } from "../meanings.ts";
import { coordinateRule, listedPoints, role, rules, seeingRule, withScreenshot } from "../wording.ts";
import { readRemarks } from "./memory.ts";

const keyActions: Partial<Record<KeyName, string>> = {
  enter: "keyboard_enter",
  home: "navigate_home",
  back: "navigate_back",
};

export function prompt(situation: Situation, space: Space): Prompt {
  const described = situationInForm(situation, {
    writeAction(action) {
      const fields = fieldsFor(action, space);
      return fields && JSON.stringify(fields);
    },
    writeReply(thought, call) {
      const { memory, reason } = readRemarks(thought);
      return `Memory: ${memory || "None"}\nReason: ${reason}\nAction: ${call}`;
    },
    turns: 0,
  });
  return withScreenshot({ system: systemPrompt(space), ...described, imageFirst: true }, situation, space);
}

function systemPrompt(space: Space): string {
  const [first, second] = axesInOrder(space);
  const box = `"box_2d":[[${first}min,${second}min,${first}max,${second}max]]`;
  return `${role} You are given the task, the steps so far with their results, and a screenshot.

Reply in three lines, with exactly one action:
Memory: a short fact that later steps will need, or None
Reason: why this action is next, in brief
Action: one of the objects below

- {"action_type":"click",${box}} taps the middle of the box.
- {"action_type":"long_press",${box}} holds it.
- {"action_type":"input_text","text":"words",${box},"override":true} taps a field and types. With override, it clears the field first. It does not press Enter.
- {"action_type":"swipe","direction":"up"} moves a finger up, down, left or right, so up reveals what is below. Add box_2d to swipe on one part of the screen.
- {"action_type":"open_app","app_name":"name"} opens an app.
- {"action_type":"keyboard_enter"}, {"action_type":"navigate_home"} and {"action_type":"navigate_back"} press those keys.
- {"action_type":"wait"} lets a page load.
- {"action_type":"answer","text":"the answer"} ends a task that asks a question.
- {"action_type":"status","goal_status":"complete"} ends the task as done. Say "infeasible" if you cannot go on.

${coordinateRule(space)}

${rules(seeingRule, "Report complete only when the screen shows that the task is done.")}`;
}

function fieldsFor(action: Action, space: Space): object | undefined {
  const [point] = listedPoints(action, space);
  // Only the centre of the model's box was kept.
  const box = point && { box_2d: [[...point, ...point]] };
  switch (action.action) {
    case "tap":
      return box && { action_type: "click", ...box };
    case "long_press":
      return box && { action_type: "long_press", ...box };
    case "scroll":
      return { action_type: "swipe", direction: opposite[action.direction], ...box };
    case "type":
      return { action_type: "input_text", text: action.text, ...box, override: action.replace ?? false };
    case "key":
      return action.key in keyActions ? { action_type: keyActions[action.key] } : undefined;
    case "open_app":
      return { action_type: "open_app", app_name: action.app };
    case "wait":
      return { action_type: "wait" };
    case "finish":
      if (action.outcome === "completed") return { action_type: "answer", text: action.summary };
      return { action_type: "status", goal_status: "infeasible" };
    default:
      return undefined;
  }
}
