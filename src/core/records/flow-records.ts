import type { EffectClass, PermissionKind } from "./approval.ts";
import type { FlowDocument, FlowParameter, StepPath } from "../flow.ts";
import type { Description, StepTemplate } from "../messages/step-descriptions.ts";
import type { Size } from "../geometry.ts";
import type { RecordedInput, Place } from "./recorded-input.ts";

/** What the person lets one flow pass without asking. Only a backup holds it. */
export interface FlowGrants {
  classes: EffectClass[];
  permissions: PermissionKind[];
}

/** What a step met when it was recorded. It belongs to the step's text, so an edited step has none. */
export interface Recording extends Pick<RecordedInput, "classes" | "target"> {
  /** Tells the steps that it is for: their command and target, as written. */
  key: string;
  before: Place & { screen: Size };
  /** Where the step led, and where the next one began: the first may have been only a splash screen. */
  leadsTo: Place[];
  changed: boolean;
  /** After typing, the field held that text and no other. */
  leftOnlyText?: boolean;
  /** The state in which the session ended with the switch that this step turned. */
  switchedTo?: boolean;
  /** The id of the screenshot from before the step, and of the one after. */
  pictures: { before: string | null; after: string | null };
}

export interface FlowRecord {
  flowId: string;
  /** No two flows share one, in any letter case. */
  name: string;
  /** Its YAML, as the person wrote it. */
  source: string;
  recordings: Recording[];
  grants: FlowGrants;
  origin: "recorded" | "written" | "imported";
  /** Counts the changes of `source`. */
  revision: number;
  updatedAt: number;
}

export interface FlowSummary extends Omit<FlowRecord, "source" | "recordings"> {
  appId: string | null;
  parameters: FlowParameter[];
  stepCount: number;
  /** The secrets whose values this tab holds. */
  enteredSecrets: string[];
}

export interface SavedText {
  flowId: string;
  /** The parameters that this save has made secrets, and the stored sessions that still hold their values. */
  madeSecret?: { names: string[]; sessions: { sessionId: string; objective: string }[] };
}

export interface FlowOutline extends FlowDocument {
  /** By a step's path, joined with dots: its own YAML, its description, and the screenshot that it was recorded on. */
  details: Record<string, { yaml: string; description: Description; picture: string | null }>;
  /** The steps that the editor offers to add. */
  templates: StepTemplate[];
}

/** Where in a flow a step of a session comes from. */
export interface FlowPlace {
  /** The flow's name, which is another inside `runFlow`. */
  flow: string;
  line: number;
  /** The step's index at each level of nesting. A `repeat` adds its round. */
  cursor: number[];
  /** It only prepares the step, as a scroll in search of its target does. */
  prepares?: true;
  /** The target or the step's label, for the person. */
  label: string | null;
  /** `pixels`: it looked as recorded, so no tree was read. `picture`: its picture was searched for. */
  foundBy?: "pixels" | "tree" | "picture" | "point";
}

/** A step whose input may have been lost: it was cut short, or else it changed nothing. */
export interface Unconfirmed extends FlowPlace {
  changedNothing?: boolean;
}

/** Why a replay stopped. Pictures are the ids of screenshots. */
export interface Mismatch {
  flow: string;
  line: number;
  /** The step's YAML. */
  step: string;
  expectedPicture: string | null;
  actualPicture: string | null;
  /** The words that were on the screen instead. */
  actualTexts: string[];
}

/** What a model did in place of a step that no longer fitted. */
export interface Repair {
  flowId: string | null;
  flow: string;
  revision: number;
  path: StepPath;
  /** The YAML of the old step, and of what would replace it. */
  was: string;
  becomes: string;
  /** The session's steps that did it, by index. */
  steps: [first: number, last: number];
  /** The parameters' values at the time, by which the model's typing gets their names. */
  values: Record<string, string>;
  /** The key of the old step's recordings, when that step worked and the model only went on from it. */
  keptKey: string | null;
  saved: boolean;
}

/** The part of a session that is about the flow that it replays. */
export interface FlowRun {
  /** Null for a flow that was given as text. */
  flowId: string | null;
  name: string;
  source: string;
  /** Without the secrets. */
  params: Record<string, string>;
  /** The batch whose row this is. */
  batchId: string | null;
  /** The cursor of the last step that is done. */
  done: number[] | null;
  /** The first of those that nothing has confirmed since. */
  unconfirmed?: Unconfirmed | null;
  /** The classes that the person allowed for this run itself, whatever the flow's grants are. */
  allowed?: EffectClass[];
  mismatch: Mismatch | null;
  repairs: Repair[];
}
