import type { Action, ActionOf } from "../../core/actions.ts";
import type { MemoryChange, Rationale } from "../../core/records/records.ts";
import type { Space } from "../coordinates.ts";
import type { Prompt } from "../protocols/protocol.ts";
import type { Situation } from "../situation.ts";
import { UnusableReply } from "../unusable-reply.ts";

export interface Decision {
  /** Its coordinates are from 0 to 999, whatever space the model used. */
  action: Action;
  /** The phone that it is for, in a task over several. */
  deviceId?: string;
  rationale: Rationale;
  memory?: MemoryChange;
  /** Follows the action with no further request, if nothing surprises. */
  finish?: ActionOf<"finish">;
}

/** The format in which a model is prompted and answers. */
export interface Dialect {
  /** The model's name chooses among the forms of history, where one grammar has several. */
  prompt(situation: Situation, space: Space, model?: string): Prompt;
  /**
   * Throws UnusableReply unless the reply holds exactly one complete, valid action. Throws `model.noImages`
   * if the model saw no image. `reasoning` is the thinking that a server took out of the reply.
   */
  parse(reply: string, space: Space, reasoning?: string): Decision;
}

/** Gives the reply's action, or undefined if the reply is unusable. */
export function actionIn(reply: string, dialect: Dialect, space: Space): Action | undefined {
  try {
    return dialect.parse(reply, space).action;
  } catch (error) {
    if (error instanceof UnusableReply) return undefined;
    throw error;
  }
}
