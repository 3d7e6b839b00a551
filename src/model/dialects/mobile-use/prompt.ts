import type { Action } from "../../../core/actions.ts";
import { suggestFor } from "../../../core/model-families.ts";
import { axesInOrder, type Space } from "../../coordinates.ts";
import type { Prompt } from "../../protocols/protocol.ts";
import type { Situation } from "../../situation.ts";
import { situationInForm, type HistoryForm } from "../../turns.ts";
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

/** What differs among the models that share this grammar. */
interface Variant extends Omit<HistoryForm, "writeAction"> {
  /** What a reply says before its call, as the system prompt shows it. */
  opening: string;
  /** Its `swipe` takes a direction, and two points make a `drag`. */
  drags?: boolean;
}

const qwen: Variant = {
  opening: "Thought: why this action is next, in brief\nAction: what you do, in a few words",
  writeReply: (thought, call) => `Thought: ${thought}\n${call}`,
  turns: 0,
};

const variants: Record<string, Variant> = {
  "MAI-UI": {
    opening: "<thinking>\na short plan, and then this action in one sentence\n</thinking>",
    writeReply: (thought, call) => `<thinking>\n${thought}\n</thinking>\n${call}`,
    turns: Infinity,
    screenshots: 2,
    drags: true,
  },
  "GUI-Owl 1.5": {
    opening: "Action: what you do, in one sentence",
    writeReply: (thought, call) => `Action: ${thought}\n${call}`,
    turns: 4,
    screenshots: 4,
  },
};

const offeredWithDrag = {
  ...offered,
  swipe: "move a finger in `direction`, from `coordinate` if you give one",
  drag: "drag a finger from `start_coordinate` to `end_coordinate`",
};

export function prompt(situation: Situation, space: Space, model = ""): Prompt {
  const variant = variants[suggestFor(model)?.family ?? ""] ?? qwen;
  const described = situationInForm(situation, {
    ...variant,
    writeAction(action) {
      const fields = argumentsFor(action, space, variant);
      return fields && `<tool_call>\n${JSON.stringify({ name: toolName, arguments: fields })}\n</tool_call>`;
    },
  });
  return withScreenshot({ system: systemPrompt(space, variant), ...described }, situation, space);
}

function systemPrompt(space: Space, variant: Variant): string {
  return `${role} You are given the task, the steps so far with their results, and a screenshot.

# Tools

You act through one function:
<tools>
${JSON.stringify({ type: "function", function: toolSchema(space, variant) })}
</tools>

Reply in this form, with exactly one call:
${variant.opening}
<tool_call>
{"name": "${toolName}", "arguments": {"action": "system_button", "button": "Back"}}
</tool_call>

${rules(seeingRule, "Click a field before you type into it.", "Terminate with success only when the screen shows that the task is done.")}`;
}

function toolSchema(space: Space, { drags }: Variant): object {
  const point = { type: "array", description: `[${axesInOrder(space).join(", ")}]` };
  const actions = drags ? offeredWithDrag : offered;
  const meanings = Object.entries(actions).map(([name, meaning]) => `${name}: ${meaning}.`);
  const properties = {
    action: { type: "string", enum: Object.keys(actions), description: meanings.join(" ") },
    coordinate: point,
    ...(drags
      ? {
          direction: { type: "string", enum: Object.keys(opposite) },
          start_coordinate: point,
          end_coordinate: point,
        }
      : { coordinate2: point }),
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

function argumentsFor(action: Action, space: Space, { drags }: Variant): object | undefined {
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
      if (drags) return { action: "drag", start_coordinate: coordinate, end_coordinate: coordinate2 };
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
