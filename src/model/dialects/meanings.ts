import type { Action, ActionOf } from "../../core/actions.ts";
import type { Point } from "../../core/geometry.ts";
import type { Outcome } from "../../core/records/outcome.ts";
import type { Rationale } from "../../core/records/records.ts";
import { oneLine, shorten } from "../../core/messages/template.ts";
import type { Space } from "../coordinates.ts";
import { CallArguments } from "./call-arguments.ts";
import { maxThoughtLength } from "./call-text.ts";
import { validAction } from "./decision.ts";
import type { Decision } from "./dialect.ts";

/** Our action for a call, with whatever the call adds to the rationale. */
export type Meaning = Action & Pick<Rationale, "thought" | "effect">;

export type ReadCall = (args: CallArguments) => Meaning;

type Direction = ActionOf<"scroll">["direction"];

export const directions = { up: "up", down: "down", left: "left", right: "right" } as const;

/** A finger that travels up reveals what is below. */
export const opposite: Record<Direction, Direction> = {
  up: "down",
  down: "up",
  left: "right",
  right: "left",
};

/** The length of a wait in the grammars whose wait has none. */
export const plainWait = { action: "wait", duration: 2000 } as const;

export function swipe(from: Point, to: Point): ActionOf<"swipe"> {
  return { action: "swipe", x1: from.x, y1: from.y, x2: to.x, y2: to.y };
}

export function finish(outcome: Outcome, summary: string): Meaning {
  return { action: "finish", outcome, summary };
}

/** For a call that ends a task whether it worked or not. The prompt has a model that gives up begin with this. */
export const gaveUp = "Failed: ";

export function finishByWords(words: string): Meaning {
  const [, reason] = /^\s*(?:failed|(?:任务)?失败)\s*[:：]\s*(.*)/is.exec(words) ?? [];
  return reason === undefined ? finish("completed", words) : finish("failed", reason);
}

export function wordsOfFinish({ outcome, summary }: ActionOf<"finish">): string {
  return outcome === "completed" ? summary : gaveUp + summary;
}

export function askPerson(reason: ActionOf<"request_help">["reason"], message: string): Meaning {
  return { action: "request_help", reason, message };
}

/** The decision of one call. `said` is what the model wrote before it. */
export function decisionOf(
  fields: Record<string, unknown>,
  readCall: ReadCall,
  said: string,
  space: Space,
): Decision {
  const args = new CallArguments(fields, space);
  const { thought: added = "", effect, ...meaning } = readCall(args);
  args.refuseUnread();
  const thought = oneLine(`${said} ${added}`, maxThoughtLength);
  return {
    action: validAction(withWords(meaning, said)),
    rationale: {
      ...(thought ? { thought } : {}),
      ...(effect ? { effect: shorten(effect, 1000) } : {}),
    },
  };
}

/** Some calls that end a task or ask for help carry no message, so one is supplied for the user. */
function withWords(action: Action, said: string): Action {
  if (action.action === "finish" && !action.summary.trim())
    return { ...action, summary: shorten(said, 4000) };
  if (action.action !== "request_help") return action;
  return { ...action, message: shorten(action.message.trim() || said.trim() || "Please take over.", 1000) };
}
