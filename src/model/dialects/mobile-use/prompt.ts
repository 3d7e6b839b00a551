import type { Action } from "../../../core/actions.ts";
import { axesInOrder, type Space } from "../../coordinates.ts";
import type { Prompt } from "../../protocols/protocol.ts";
import { describeSituation, type Situation } from "../../situation.ts";
import { opposite } from "../meanings.ts";
import { coordinateRule, listedPoints, role, rules, seeingRule, withScreenshot } from "../wording.ts";
import { buttons, toolName } from "./parse.ts";

const offered = {
  click: "tap `coordinate`",
  long_press: "hold `coordinate` for `time` seconds",
  swipe: "drag a finger from `coordinate` to `coordinate2`",
  type: "type `text` into the focused field",
  open: "open the app named `text`",
  system_button: "press `button`; Menu shows the recent apps",
  key: "press the key named `text`, such as delete or volume_up",
  wait: "wait for `time` seconds",
  answer: "end the task with `text` as the answer to its question",
  ask_user: "hand the phone to the person, saying why in `text`",
  terminate: "end the task with `status`",
};

export function prompt(situation: Situation, space: Space): Prompt {
  const described = describeSituation(situation, (action) => {
    const fields = argumentsFor(action, space);
    return fields && `<tool_call>${JSON.stringify({ name: toolName, arguments: fields })}</tool_call>`;
  });
  return withScreenshot({ system: systemPrompt(space), ...described }, situation, space);
}

function systemPrompt(space: Space): string {
  return `${role} You are given the task, the steps so far with their results, and a screenshot.

# Tools

You act through one function:
<tools>
${JSON.stringify({ type: "function", function: toolSchema(space) })}
</tools>

Reply in this form, with exactly one call:
Thought: why this action is next, in brief
Action: what you do, in a few words
<tool_call>
{"name": "${toolName}", "arguments": {"action": "system_button", "button": "Back"}}
</tool_call>

${rules(seeingRule, "Click a field before you type into it.", "Terminate with success only when the screen shows that the task is done.")}`;
}

function toolSchema(space: Space): object {
  const point = { type: "array", description: `[${axesInOrder(space).join(", ")}]` };
  const meanings = Object.entries(offered).map(([name, meaning]) => `${name}: ${meaning}.`);
  const properties = {
    action: { type: "string", enum: Object.keys(offered), description: meanings.join(" ") },
    coordinate: point,
    coordinate2: point,
    text: { type: "string" },
    time: { type: "number" },
    button: { type: "string", enum: Object.keys(buttons) },
    status: { type: "string", enum: ["success", "failure"] },
  };
  return {
    name: toolName,
    description: `Touches the phone's screen and presses its keys. ${coordinateRule(space)}`,
    parameters: { type: "object", properties, required: ["action"] },
  };
}

function argumentsFor(action: Action, space: Space): object | undefined {
  const [coordinate, coordinate2] = listedPoints(action, space);
  const time = "duration" in action && action.duration !== undefined ? action.duration / 1000 : undefined;
  switch (action.action) {
    case "tap":
      return coordinate && { action: "click", coordinate };
    case "double_tap":
      return coordinate && { action: "double_click", coordinate };
    case "long_press":
      return coordinate && { action: "long_press", coordinate, time };
    case "swipe":
      return { action: "swipe", coordinate, coordinate2, time };
    case "scroll":
      return { action: "swipe", direction: opposite[action.direction], coordinate };
    case "type":
      return { action: "type", text: action.text };
    case "key": {
      const button = Object.keys(buttons).find((name) => buttons[name] === action.key);
      return button ? { action: "system_button", button } : { action: "key", text: action.key };
    }
    case "open_app":
      return { action: "open", text: action.app };
    case "wait":
      return { action: "wait", time };
    case "request_help":
      return { action: "ask_user", text: action.message };
    case "finish":
      if (action.outcome === "completed") return { action: "answer", text: action.summary };
      return { action: "terminate", status: "failure", text: action.summary };
    default:
      return undefined;
  }
}
