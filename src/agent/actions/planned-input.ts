import type { Bounds, Position } from "../../core/geometry.ts";
import type { Gesture } from "../../core/records/allowance.ts";
import type { EffectClass, UnknownCause } from "../../core/records/approval.ts";
import type { FlowPlace } from "../../core/records/flow-records.ts";

export interface Touch {
  kind: "touch";
  gesture: Exclude<Gesture, "enter" | "type">;
  at: Position;
  /** Where a swipe ends. */
  to?: Position;
}

export interface Text {
  kind: "text";
  /** As it is recorded. */
  text: string;
  replaces: boolean;
  /** Only a secret that the person gave to a flow may go into a password field, and some may go nowhere else. */
  secret: "none" | "anywhere" | "password";
}

/** What an input can set off. */
export type PlannedInput =
  | Touch
  | Text
  /** Enter or Space, which press whatever has the focus. */
  | { kind: "activate" }
  /** A delete key, which outside a field deletes what is selected. */
  | { kind: "erase" }
  | { kind: "wipe"; package: string }
  | { kind: "link"; url: string };

export interface Inspection {
  classes: EffectClass[];
  /** False when it presses something, and the tree did not tell what that would do. */
  checked: boolean;
  /** Why not. */
  unknown?: UnknownCause;
  label: string | null;
  bounds: Bounds | null;
}

/** What a flow adds to its action. No command lets a script or a model pass any of it. */
export interface Replaying {
  place: FlowPlace;
  /** The target's bounds in screen pixels. All of them must be unchanged at the moment of the touch. */
  region?: Bounds;
  /** What is known to be under the finger, so that no tree is waited for. */
  control?: Inspection;
  /** The text to type, in place of the action's own. */
  secret?: string;
  /** The secret was recorded in a password field, and may go nowhere else. */
  forPassword?: boolean;
  /** Names a step of a saved flow across its runs. */
  step?: { flowId: string; key: string };
}
