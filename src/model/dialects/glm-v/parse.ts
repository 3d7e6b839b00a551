import type { Outcome } from "../../../core/records/outcome.ts";
import { bareAnswer } from "../../bare-answer.ts";
import type { Space } from "../../coordinates.ts";
import { withoutBoxTokens } from "../call-text.ts";
import { onlyDecision } from "../decision.ts";
import type { Decision } from "../dialect.ts";
import { findObjects } from "../find-objects.ts";
import { decisionOf, finish, opposite, plainWait, type ReadCall } from "../meanings.ts";
import { readRemarks, writeRemarks } from "./memory.ts";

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
  const before = text.slice(0, calls[0]?.start ?? 0);
  // The thinking may hold drafts of these lines, and its maker leaves it out of the history too.
  const remarks = readRemarks(bareAnswer(before));
  const said = writeRemarks(remarks) || readRemarks(before).reason;
  const decisions = calls.map(({ value }) => decisionOf(value, readCall, said, space));
  const decision = onlyDecision(decisions, 'It holds no JSON object with an "action_type" field.');
  return remarks.memory ? { ...decision, memory: { addNotes: remarks.memory } } : decision;
}
