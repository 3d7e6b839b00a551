import type { Bounds } from "../geometry.ts";
import type { EffectClass } from "./approval.ts";
import type { Patch } from "./recorded-input.ts";

export type Gesture = "tap" | "double_tap" | "long_press" | "swipe" | "enter" | "type";

/** What tells a control that Tapline cannot judge from any other. */
export interface ControlSignature {
  package: string;
  activity: string | null;
  gesture: Gesture;
  /** Which way a swipe goes. A row may archive to one side and delete to the other. */
  direction: "left" | "right" | "up" | "down" | null;
  /** For a key or text: what the keyboard says of the field that takes it. */
  field: string | null;
  label: string | null;
  /** Unless it is a touch on words: an area in action coordinates, which a touch must hit, and its picture. */
  look: { area: Bounds; patch: Patch } | null;
}

export type AllowanceScope =
  /** `classes` are those that the person was shown. Any other still asks. */
  | { kind: "control"; control: ControlSignature; classes: EffectClass[] }
  /** Every control in the app that has no words, or none that Tapline can read. */
  | { kind: "app"; package: string }
  | { kind: "host"; hosts: string[] }
  /** One step of a saved flow. `key` is the step's command and target, so an edited step asks again. */
  | { kind: "step"; control: ControlSignature; flowId: string; key: string; flow: string; line: number };

/** Something that the person let pass for good. It stays on this computer: no export or backup holds it. */
export type Allowance = AllowanceScope & { allowanceId: string; createdAt: number };

/** Those that the person chooses in the dialog. A step's comes with a plain approval. */
export const chosenAllowanceKinds = ["control", "app", "host"] as const;
export type ChosenAllowanceKind = (typeof chosenAllowanceKinds)[number];
