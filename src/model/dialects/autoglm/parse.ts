import type { Action } from "../../../core/actions.ts";
import type { Space } from "../../coordinates.ts";
import { thoughtBefore, withoutBoxTokens } from "../call-text.ts";
import { onlyDecision } from "../decision.ts";
import type { Decision } from "../dialect.ts";
import { findCalls } from "../find-calls.ts";
import {
  decisionOf,
  askPerson,
  finishByWords,
  plainWait,
  swipe,
  type Meaning,
  type ReadCall,
} from "../meanings.ts";

/** The model expects the field to be cleared first. */
const type: ReadCall = (args) => ({ action: "type", text: args.text("text"), replace: true });

/** The model was trained to put the facts into its thinking, and to give only "True" as the message. */
const note = (message: string): Meaning => ({
  action: "wait",
  duration: 0,
  thought: /^\s*true\s*$/i.test(message) ? "" : message,
});

const actions: Record<string, ReadCall> = {
  Launch: (args) => ({ action: "open_app", app: args.text("app") }),
  Tap: (args) => ({ action: "tap", ...args.point("element"), effect: args.optionalText("message") }),
  "Double Tap": (args) => ({ action: "double_tap", ...args.point("element") }),
  "Long Press": (args) => ({
    action: "long_press",
    ...args.point("element"),
    ...args.optionalDuration("duration"),
  }),
  Type: type,
  Type_Name: type,
  Swipe: (args) => swipe(args.point("start"), args.point("end")),
  Back: () => ({ action: "key", key: "back" }),
  Home: () => ({ action: "key", key: "home" }),
  Wait: (args) => ({ ...plainWait, ...args.optionalDuration("duration") }),
  Take_over: (args) => askPerson("other", args.optionalText("message")),
  Interact: (args) => askPerson("question", args.optionalText("message")),
  Note: (args) => note(args.optionalText("message")),
  Call_API: (args) => note(args.text("instruction")),
};

const readDo: ReadCall = (args) => args.choice("action", actions)(args);
const readFinish: ReadCall = (args) => finishByWords(args.text("message"));

/** A note sends nothing and takes no time. */
export function isNote(action: Action): boolean {
  return action.action === "wait" && action.duration === 0;
}

export function parse(reply: string, space: Space, reasoning = ""): Decision {
  const text = withoutBoxTokens(reply);
  const calls = findCalls(text, /\b(?:do|finish)\(/);
  const said = thoughtBefore(text, calls[0]?.start ?? 0);
  const decisions = calls.map(({ value: { name, fields } }) =>
    decisionOf(fields, name.toLowerCase() === "do" ? readDo : readFinish, said, space),
  );
  const decision = onlyDecision(decisions, "It holds no do(action=…) or finish(message=…) call.");
  if (!isNote(decision.action)) return decision;
  const thinking = said ? "" : thoughtBefore(reasoning, reasoning.length);
  const addNotes = [thinking, decision.rationale.thought].filter(Boolean).join(" ");
  return addNotes ? { ...decision, memory: { addNotes } } : decision;
}
