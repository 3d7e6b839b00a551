import type { Action } from "../../../core/actions.ts";
import type { Endpoint } from "../../../core/records/profile.ts";
import { spaceOf } from "../../coordinates.ts";
import type { PastStep, Situation } from "../../situation.ts";
import { UnusableReply } from "../../unusable-reply.ts";
import { dialects } from "../dialects.ts";

export type DialectName = Endpoint["dialect"];

export const image = { width: 400, height: 800, dataUrl: "data:image/jpeg;base64,AAAA" };
export const normalized = spaceOf({ coordinates: "normalized", axisOrder: "xy" }, image);
export const yFirst = spaceOf({ coordinates: "normalized", axisOrder: "yx" }, image);
export const pixels = spaceOf({ coordinates: "pixels", axisOrder: "xy" }, image);

export function actionIn(dialect: DialectName, reply: string, space = normalized): Action | "refused" {
  try {
    return dialects[dialect].parse(reply, space).action;
  } catch (error) {
    if (error instanceof UnusableReply) return "refused";
    throw error;
  }
}

export function situationAfter(...steps: (Partial<PastStep> & { action: Action })[]): Situation {
  return {
    task: "Turn off Wi-Fi",
    successCriteria: ["The switch is off"],
    history: steps.map((step, index) => ({
      index: index + 1,
      rationale: {},
      result: "It changed.",
      ...step,
    })),
    screen: { image, facts: ["In front: com.android.settings", 'e7 switch "Wi-Fi" on'] },
  };
}
