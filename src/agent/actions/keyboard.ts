import { keyCodes } from "../../core/keys.ts";
import type { Snapshot } from "../observe/snapshot.ts";
import { effectOfBack } from "./effects.ts";
import type { PreparedAction } from "./prepared-action.ts";
import { judgeChange } from "./verdicts.ts";

/** With no keyboard on the screen, Back would leave the page. */
export function canHideKeyboard({ facts, tree }: Snapshot): boolean {
  return facts.keyboardShown === true && tree.hierarchy?.keyboard !== null;
}

/** Closes the keyboard to clear the way for an action's own input. */
export function prepareHidingKeyboard(
  { phone }: Snapshot,
  followUp: NonNullable<PreparedAction["followUp"]>,
): PreparedAction {
  return {
    precondition: { needs: "keyboard" },
    hidesKeyboard: true,
    send: (live) => phone.input.pressKeys([keyCodes.back], live),
    effect: effectOfBack,
    judge: judgeChange,
    followUp,
  };
}
