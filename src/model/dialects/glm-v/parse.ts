import type { Outcome } from "../../../core/records/outcome.ts";
import type { Space } from "../../coordinates.ts";
import { thoughtBefore, withoutBoxTokens } from "../call-text.ts";
import { onlyDecision } from "../decision.ts";
import type { Decision } from "../dialect.ts";
import { findObjects } from "../find-objects.ts";
import { decisionOf, finish, opposite, plainWait, type ReadCall } from "../meanings.ts";

const statuses: Record<string, Outcome> = { complete: "completed", infeasible: "failed" };

const actions: Record<string, ReadCall> = {
  click: (args) => ({ action: "tap", ...args.point("box_2d") }),
  long_press: (args) => ({ action: "long_press", ...args.point("box_2d") }),
  input_text: (args) => ({
    action: "type",
    text: args.text("text"),
    ...args.optionalPoint("box_2d"),
    ...(args.has("override") ? args.choice("override", { true: { replace: true }, false: {} }) : {}),
  }),
  swipe: (args) => ({
    action: "scroll",
    direction: args.choice("direction", opposite),
    ...args.optionalPoint("box_2d"),
  }),
  open_app: (args) => ({ action: "open_app", app: args.text("app_name") }),
  keyboard_enter: () => ({ action: "key", key: "enter" }),
  navigate_home: () => ({ action: "key", key: "home" }),
  navigate_back: () => ({ action: "key", key: "back" }),
  wait: () => plainWait,
  answer: (args) => finish("completed", args.text("text")),
  status: (args) => finish(args.choice("goal_status", statuses), ""),
};

const readCall: ReadCall = (args) => args.choice("action_type", actions)(args);

export function parse(reply: string, space: Space): Decision {
  const text = withoutBoxTokens(reply);
  const calls = findObjects(text).filter(({ value }) => "action_type" in value);
  const said = thoughtBefore(text, calls[0]?.start ?? 0);
  const decisions = calls.map(({ value }) => decisionOf(value, readCall, said, space));
  return onlyDecision(decisions, 'It holds no JSON object with an "action_type" field.');
}
