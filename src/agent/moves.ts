import type { Action, ActionOf } from "../core/actions.ts";
import type { Clock } from "../core/clock.ts";
import { coordinateSpace, type Point, type Position } from "../core/geometry.ts";
import { keyCodes } from "../core/keys.ts";
import type { Verdict } from "../core/records.ts";
import type { Premise } from "./guard.ts";
import type { Sight } from "./sight.ts";
import { judgeChange, judgeOpened, judgeWait, type Aftermath } from "./verdicts.ts";

/** An action made ready: every look-up is done, so what is left is to send it, once. */
export interface Move {
  premise: Premise;
  touches: Point[];
  expectsChange: boolean;
  send(signal: AbortSignal): Promise<void>;
  judge(aftermath: Aftermath, signal: AbortSignal): Verdict | Promise<Verdict>;
}

const defaultSwipeMs = 300;
const unknownFieldLength = 256;

/** Sends nothing. Throws when the action cannot be carried out on this screen or this phone. */
export async function prepareMove(
  action: Exclude<Action, { action: "finish" }>,
  sight: Sight,
  clock: Clock,
  signal: AbortSignal,
): Promise<Move> {
  const { phone } = sight;
  const base = { touches: [], expectsChange: true, judge: judgeChange };
  switch (action.action) {
    case "tap": {
      const at = position(action.x, action.y);
      return { ...base, ...touching(at), send: (live) => phone.input.tap(at, live) };
    }
    case "swipe": {
      const [from, to] = [position(action.x1, action.y1), position(action.x2, action.y2)];
      const send = (live: AbortSignal): Promise<void> =>
        phone.input.stroke(from, to, action.duration ?? defaultSwipeMs, live);
      return { ...base, ...touching(from, to), send };
    }
    case "type":
      return { ...base, premise: { needs: "page" }, send: await prepareTyping(action, sight, signal) };
    case "key": {
      const needs = action.key === "home" ? "unlocked" : "page";
      return {
        ...base,
        premise: { needs },
        send: (live) => phone.input.pressKeys([keyCodes[action.key]], live),
      };
    }
    case "open_app": {
      const component = await phone.apps.find(action.app, signal);
      return {
        ...base,
        premise: { needs: "unlocked" },
        send: (live) => phone.apps.launch(component, live),
        judge: (aftermath) => judgeOpened(component.package, aftermath),
      };
    }
    case "wait":
      return {
        ...base,
        premise: { needs: "nothing" },
        expectsChange: false,
        send: (live) => clock.sleep(action.duration, live),
        judge: judgeWait,
      };
  }
}

async function prepareTyping(
  action: ActionOf<"type">,
  { phone }: Sight,
  signal: AbortSignal,
): Promise<Move["send"]> {
  const type = await phone.input.prepareText(action.text, signal);
  return async (live) => {
    const deletes = Array<number>(unknownFieldLength).fill(keyCodes.delete);
    if (action.replace) await phone.input.pressKeys([keyCodes.move_end, ...deletes], live);
    await type(live);
    if (action.submit) await phone.input.pressKeys([keyCodes.enter], live);
  };
}

function position(x: number, y: number): Position {
  return { x, y, within: coordinateSpace };
}

function touching(first: Position, ...rest: Position[]): Pick<Move, "premise" | "touches"> {
  return { premise: { needs: "target", at: first }, touches: [first, ...rest].map(({ x, y }) => ({ x, y })) };
}
