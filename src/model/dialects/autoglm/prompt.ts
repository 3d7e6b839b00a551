import type { Action } from "../../../core/actions.ts";
import { axesInOrder, type Space } from "../../coordinates.ts";
import type { Prompt } from "../../protocols/protocol.ts";
import type { Situation } from "../../situation.ts";
import { situationInForm } from "../../turns.ts";
import { quoted } from "../call-reader.ts";
import { gaveUp, wordsOfFinish } from "../meanings.ts";
import { coordinateRule, listedPoints, role, rules, seeingRule, withScreenshot } from "../wording.ts";
import { isNote } from "./parse.ts";

const touches = { tap: "Tap", double_tap: "Double Tap", long_press: "Long Press" };

export function prompt(situation: Situation, space: Space): Prompt {
  const described = situationInForm(situation, {
    writeAction: (action) => writeAction(action, space),
    writeReply: (thought, call) => `<think>${thought}</think><answer>${call}</answer>`,
    turns: Infinity,
  });
  return withScreenshot({ system: systemPrompt(space), ...described, imageFirst: true }, situation, space);
}

function systemPrompt(space: Space): string {
  const point = `[${axesInOrder(space).join(",")}]`;
  return `${role} Each turn brings the result of your last action, the app in front and a screenshot.

Reply in this form, with exactly one call:
<think>why this action is next, in brief</think><answer>the call</answer>

The calls:
- do(action="Launch", app="name") opens an app by its name.
- do(action="Tap", element=${point}) taps. Add message="what it will do" if the tap pays, sends, deletes or grants something.
- do(action="Double Tap", element=${point}) taps twice.
- do(action="Long Press", element=${point}) holds.
- do(action="Type", text="words") replaces what the focused field holds. Tap the field first.
- do(action="Swipe", start=${point}, end=${point}) drags a finger.
- do(action="Back") and do(action="Home") press those keys.
- do(action="Wait", duration="2 seconds") lets a page load.
- do(action="Note", message="True") keeps your thinking for all later steps. Write the facts that you will need there.
- do(action="Take_over", message="why") hands the phone to the person, for a login, a choice, or when you cannot go on.
- finish(message="the result or the answer") says that the task is done.
- finish(message="${gaveUp}why") says that it cannot be done.

${coordinateRule(space)}

${rules(seeingRule, "Put a backslash before a quote inside a string.", "Say that the task is done only when the screen shows it.")}`;
}

function writeAction(action: Action, space: Space): string | undefined {
  const [point, end] = listedPoints(action, space).map((numbers) => JSON.stringify(numbers));
  switch (action.action) {
    case "tap":
    case "double_tap":
    case "long_press":
      return point && `do(action="${touches[action.action]}", element=${point})`;
    case "swipe":
      return point && end && `do(action="Swipe", start=${point}, end=${end})`;
    case "type":
      return `do(action="Type", text=${quoted(action.text, '"')})`;
    case "key":
      if (action.key === "back") return 'do(action="Back")';
      return action.key === "home" ? 'do(action="Home")' : undefined;
    case "open_app":
      return `do(action="Launch", app=${quoted(action.app, '"')})`;
    case "wait":
      if (isNote(action)) return 'do(action="Note", message="True")';
      return `do(action="Wait", duration="${action.duration / 1000} seconds")`;
    case "finish":
      return `finish(message=${quoted(wordsOfFinish(action), '"')})`;
    case "request_help":
      return `do(action="Take_over", message=${quoted(action.message, '"')})`;
    default:
      return undefined;
  }
}
