import type { Action } from "../../../core/actions.ts";
import { axesInOrder, type Space } from "../../coordinates.ts";
import type { Prompt } from "../../protocols/protocol.ts";
import type { Situation } from "../../situation.ts";
import { situationInForm } from "../../turns.ts";
import { quoted } from "../call-reader.ts";
import { gaveUp, wordsOfFinish } from "../meanings.ts";
import { coordinateRule, listedPoints, role, rules, seeingRule, withScreenshot } from "../wording.ts";

export function prompt(situation: Situation, space: Space): Prompt {
  const described = situationInForm(situation, {
    writeAction: (action) => writeAction(action, space),
    writeReply: (thought, call) => `Thought: ${thought}\nAction: ${call}`,
    turns: Infinity,
    screenshots: 4,
  });
  return withScreenshot({ system: systemPrompt(space), ...described }, situation, space);
}

function systemPrompt(space: Space): string {
  const point = writePoint(axesInOrder(space));
  return `${role} Each turn brings the result of your last action and a screenshot.

## Reply
Two lines, with exactly one call:
Thought: why this action is next, in brief
Action: the call

## Calls
click(point=${point})
long_press(point=${point})
type(content='words') # Into the focused field. A final \\n presses Enter. Put a backslash before a quote.
scroll(point=${point}, direction='down') # The side to reveal: up, down, left or right.
drag(start_point=${point}, end_point=${point})
open_app(app_name='name')
press_home()
press_back()
wait() # Lets a page load.
call_user(content='why') # For a login, a choice, or when you cannot go on.
finished(content='the result or the answer')
finished(content='${gaveUp}why') # When the task cannot be done.

${coordinateRule(space)}

${rules(seeingRule, "Say that the task is done only when the screen shows it.")}`;
}

function writePoint(parts: (string | number)[]): string {
  return `'<point>${parts.join(" ")}</point>'`;
}

function writeAction(action: Action, space: Space): string | undefined {
  const [point, end] = listedPoints(action, space).map(writePoint);
  switch (action.action) {
    case "tap":
      return point && `click(point=${point})`;
    case "long_press":
      return point && `long_press(point=${point})`;
    case "swipe":
      return point && end && `drag(start_point=${point}, end_point=${end})`;
    case "scroll":
      return `scroll(${point ? `point=${point}, ` : ""}direction='${action.direction}')`;
    case "type":
      return `type(content=${quoted(action.text + (action.submit ? "\n" : ""), "'")})`;
    case "key":
      return action.key === "back" || action.key === "home" ? `press_${action.key}()` : undefined;
    case "open_app":
      return `open_app(app_name=${quoted(action.app, "'")})`;
    case "wait":
      return "wait()";
    case "finish":
      return `finished(content=${quoted(wordsOfFinish(action), "'")})`;
    case "request_help":
      return `call_user(content=${quoted(action.message, "'")})`;
    default:
      return undefined;
  }
}
