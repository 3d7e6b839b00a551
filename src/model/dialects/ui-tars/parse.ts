import type { Space } from "../../coordinates.ts";
import { CallArguments } from "../call-arguments.ts";
import { thoughtBefore } from "../call-text.ts";
import { onlyDecision } from "../decision.ts";
import type { Decision } from "../dialect.ts";
import { findCalls } from "../find-calls.ts";
import {
  decisionOf,
  directions,
  askPerson,
  finishByWords,
  plainWait,
  swipe,
  type ReadCall,
} from "../meanings.ts";

const drag: ReadCall = (args) =>
  swipe(args.point("start_point", "start_box", "point"), args.point("end_point", "end_box"));

const calls: Record<string, ReadCall> = {
  click: (args) => ({ action: "tap", ...args.point("point", "start_box") }),
  left_double: (args) => ({ action: "double_tap", ...args.point("point", "start_box") }),
  long_press: (args) => ({
    action: "long_press",
    ...args.point("point", "start_box"),
    ...args.optionalDuration("time"),
  }),
  type(args) {
    const text = args.text("content");
    return text.endsWith("\n")
      ? { action: "type", text: text.slice(0, -1), submit: true }
      : { action: "type", text };
  },
  // Version 1.0 gives the finger's two points in place of a direction.
  scroll: (args) =>
    args.isFilled("end_point", "end_box")
      ? drag(args)
      : {
          action: "scroll",
          direction: args.choice("direction", directions),
          ...args.optionalPoint("point", "start_box"),
        },
  drag,
  hotkey: (args) => ({
    action: "key",
    key: args.choice("key", { enter: "enter", backspace: "delete" } as const),
  }),
  open_app: (args) => ({ action: "open_app", app: args.text("app_name") }),
  press_home: () => ({ action: "key", key: "home" }),
  press_back: () => ({ action: "key", key: "back" }),
  wait: (args) => ({ ...plainWait, ...args.optionalDuration("time") }),
  call_user: (args) => askPerson("other", args.optionalText("content")),
  finished: (args) => finishByWords(args.optionalText("content")),
};

/** A call counts only after its label or as the whole reply, since a thought may mention others. */
const labelledCall = /(?:\bAction\**[:：]|^)[\s`*]{0,40}\w{1,40}\(/;

export function parse(reply: string, space: Space): Decision {
  const found = findCalls(reply, labelledCall);
  const said = thoughtBefore(reply, found[0]?.start ?? 0);
  const decisions = found.map(({ value: { name, fields } }) => {
    const readCall = new CallArguments({ Action: name }, space).choice("Action", calls);
    return decisionOf(fields, readCall, said, space);
  });
  return onlyDecision(decisions, 'It holds no "Action:" line with a call.');
}
