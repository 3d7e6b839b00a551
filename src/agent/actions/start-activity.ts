import type { Send } from "../../phone/phone.ts";
import type { PreparedAction } from "./prepared-action.ts";
import { judgeChange, judgeOpened } from "./verdicts.ts";

/** A move that starts an activity. Without a package to expect, any change of the screen confirms it. */
export function starting(expectedPackage: string | null, send: Send): PreparedAction {
  const prepared: PreparedAction = {
    precondition: { needs: "unlocked" },
    send,
    startsActivity: true,
    judge: judgeChange,
  };
  return expectedPackage === null
    ? prepared
    : {
        ...prepared,
        opens: expectedPackage,
        judge: (afterAction) => judgeOpened(expectedPackage, afterAction),
      };
}
