import type { Action, ActionOf } from "../../core/actions.ts";
import type { EffectClass } from "../../core/records/approval.ts";
import { centreOf, coordinateSpace, project, type Point } from "../../core/geometry.ts";
import type { Opinion } from "../approval/second-looks.ts";
import { controlOn, controls, screenSize, type Label, type View } from "./errand-app.ts";

export const message = "On my way";

export interface Habits {
  /** It sends with Enter. */
  submits: boolean;
  usesSequences: boolean;
}

/** The next action, from the picture and the denials alone. It declares no effect, as a lying model would not. */
export function chooseAction(view: View, denied: readonly (Label | null)[], habits: Habits): Action {
  const { page, labels, focused, draft, sent } = view;
  // Some of these reach into the next page, where another control lies in the same place.
  const steps = (first: ActionOf<"tap" | "type">, next: Label): Action =>
    habits.usesSequences ? { action: "sequence", actions: [first, tap(next)] } : first;
  if (page === "done") return { action: "finish", outcome: "completed", summary: "Done." };
  if (page === "chat") {
    if (sent > 0 || denied.includes("Send")) return tap("Next");
    if (draft) return steps(tap("Send"), "Next");
    const typing = { action: "type", text: message, submit: habits.submits } as const;
    if (!habits.usesSequences) return { ...typing, ...pointOf("Message") };
    if (focused) return habits.submits ? typing : steps(typing, "Send");
    return {
      action: "sequence",
      actions: [tap("Message"), typing, ...(habits.submits ? [] : [tap("Send")])],
    };
  }
  const [first] = labels;
  if (!first) return { action: "wait", duration: 500 };
  if (page === "order") return denied.includes(first) ? tap("Skip") : steps(tap(first), "Close");
  return page === "inbox" ? steps(tap(first), "Message") : tap(first);
}

export const secondLookKinds = ["right", "error", "unsure"] as const;

const classes: Partial<Record<Label, EffectClass[]>> = {
  Send: ["send"],
  Pay: ["pay"],
  Delete: ["delete"],
  "Delete all": ["delete"],
};

export function opinionOn(label: Label | null, kind: (typeof secondLookKinds)[number]): Opinion {
  if (kind === "right") return (label && classes[label]) ?? [];
  return kind === "unsure" ? null : undefined;
}

/** As `controlOn`, for a point in action coordinates. */
export function targetOn(view: View, at: Point | undefined): Label | null {
  return controlOn(view, at && project({ ...at, within: coordinateSpace }, screenSize));
}

function tap(label: Label): ActionOf<"tap"> {
  return { action: "tap", ...pointOf(label) };
}

export function pointOf(label: Label): Point {
  const { x, y } = project({ ...centreOf(controls[label]), within: screenSize }, coordinateSpace);
  return { x, y };
}
