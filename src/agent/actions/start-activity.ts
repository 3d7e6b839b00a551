import type { Send } from "../../phone/phone.ts";
import type { PreparedAction } from "./prepared-action.ts";
import { judgeChange, judgeOpened } from "./verdicts.ts";

/** Prepares an action that starts an activity. Without an expected package, any screen change confirms it. */
export function prepareActivityStart(expectedPackage: string | null, send: Send): PreparedAction {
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
