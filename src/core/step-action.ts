import type { Action } from "./actions.ts";

/** What only a flow does. No model or script can choose these. */
export type FlowAction =
  | { action: "stop_app" | "clear_app"; app: string }
  | { action: "erase"; count: number }
  /** Looks for `target`, and sends nothing. */
  | { action: "check"; target: string; expected: "visible" | "not_visible" }
  | { action: "screenshot"; name: string };

export type StepAction = Action | FlowAction;

const flowActionNames: readonly string[] = ["stop_app", "clear_app", "erase", "check", "screenshot"];

export function isFlowAction(action: StepAction): action is FlowAction {
  return flowActionNames.includes(action.action);
}

/** Stands for a password or a secret in every record. */
export const hiddenText = "•••";

/** Whether the error with this key hands a password or a one-time code over to the user. */
export function isSecretHandOver(key: string | undefined): boolean {
  return key === "handOver.password" || key === "handOver.code";
}
