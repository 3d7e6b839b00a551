import type { Send } from "../../phone/phone.ts";
import type { Move } from "../move.ts";
import { judgeChange, judgeOpened } from "../verdicts.ts";

/** A move that starts an activity. Without a package to expect, any change of the screen confirms it. */
export function starting(expectedPackage: string | null, send: Send): Move {
  const move: Move = { premise: { needs: "unlocked" }, send, startsActivity: true, judge: judgeChange };
  return expectedPackage === null
    ? move
    : { ...move, opens: expectedPackage, judge: (aftermath) => judgeOpened(expectedPackage, aftermath) };
}
