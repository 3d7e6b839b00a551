import type { Clearance, EffectClass } from "./approval.ts";
import type { Selector } from "../flow.ts";
import type { Bounds, Point, Size } from "../geometry.ts";

/** A piece of the screen's brightness, cut from a picture of the size `of`. */
export interface Patch {
  bounds: Bounds;
  of: Size;
  luma: Uint8Array;
  origin: "video" | "rgba";
}

export interface Place {
  package: string | null;
  activity: string | null;
}

export interface MarkedTarget {
  /** Where the finger went, in action coordinates. */
  at: Point;
  /** Null when the tree had no name for it. */
  selector: Selector | null;
  /** With a selector, the whole width of the control's rows. Without, the picture round the finger, if there is any. */
  patch: Patch | null;
  /** What the gate saw there. Null when it must look again, as after an import. */
  control: Pick<Clearance, "label" | "bounds"> | null;
  /** The state of the switch that the touch turned over, before it did. */
  checked: boolean | null;
  disabled?: boolean;
  /** Its words are the app's own, as on a button, and do not come from what was typed. */
  hasFixedWords?: boolean;
}

/** What a session's last screen showed, for its flow to check. */
export interface Ending {
  /** A typed value that it showed whole. */
  typed: Selector | null;
  /** Something of the page itself that the last input brought up. */
  landmark: Selector | null;
  /** The state of the switch that the last input turned. */
  switchedTo: boolean | null;
}

/** What a flow needs to know of one input that was sent, beyond its step's record. */
export interface RecordedInput {
  /** Which action of a sequence it belongs to; otherwise 0. */
  part: number;
  kind: "touch" | "text" | "other";
  classes: EffectClass[];
  before: Place & { screen: Size; glance: Uint8Array };
  after: Place & { changed: boolean | null; glance: Uint8Array };
  target: MarkedTarget | null;
  /** For text: the field's hint, caption or id. */
  field: string | null;
  /** For text: how many letters and digits the field held afterwards, if it could be read. */
  held?: number;
  /** Only on a session's last mark. */
  ending?: Ending;
}

export interface RecordedInputs {
  sessionId: string;
  index: number;
  marks: RecordedInput[];
}
