import type { Hierarchy } from "../../android/tree/hierarchy.ts";
import type { SingleAction } from "../../core/actions.ts";
import type { Clock } from "../../core/async/clock.ts";
import type { Point } from "../../core/geometry.ts";
import type { Note } from "../../core/messages/notes.ts";
import type { StepRecord, Verdict } from "../../core/records/records.ts";
import type { LinkCatalog } from "../../links/catalog.ts";
import type { Send } from "../../phone/phone.ts";
import type { Effect } from "./effects.ts";
import type { Precondition } from "./guard.ts";
import type { PassedText } from "./passed-text.ts";
import type { PlannedInput, Replaying } from "./planned-input.ts";
import type { Snapshot } from "../observe/snapshot.ts";
import type { AfterAction } from "./verdicts.ts";

export interface PrepareContext {
  clock: Clock;
  signal: AbortSignal;
  readBackWaitMs: number;
  links: LinkCatalog;
  chooser: "model" | "script" | "flow";
  earlierSteps: readonly StepRecord[];
  replay?: Replaying | undefined;
  /** The observation that the step was decided on. */
  origin: Snapshot;
  /** Whether the step has sent an input before this action. */
  followsInput: boolean;
  /** The sequence's next action. */
  next: SingleAction | undefined;
  /** What is left of the task's time. */
  timeLeftMs: () => number;
  /** Adds rows to the task's data, and says what came of it. */
  collect: (rows: readonly unknown[]) => Note;
}

/** An action with all its look-ups done, ready to be sent once. */
export interface PreparedAction {
  precondition: Precondition;
  /** In action coordinates. */
  touches?: Point[];
  /** Absent when the action sends nothing to the phone. */
  send?: Send;
  /** It goes through the activity manager, which works even where injected input is refused. */
  startsActivity?: boolean;
  /** Absent when the action only navigates, and so needs no approval check. */
  input?: PlannedInput | undefined;
  /** An earlier input of this action that did nothing. This one sends it in another way, and is recorded as it. */
  retries?: PlannedInput;
  /** It repeats the stroke before it. The strokes count, and are recorded, as one. */
  repeatsStroke?: boolean;
  /** It only clears the way for the action's own input. */
  hidesKeyboard?: boolean;
  /** Takes its place if the guard finds that the target has changed. */
  ifTargetChanged?: () => PreparedAction;
  /** What it read for the planner, who does not see those screens. */
  passedText?: PassedText;
  /** From the tree before the input, tells how to know that it has done its work. */
  effect?: (before: Hierarchy) => Effect | undefined;
  /** It is done when `send` returns, and nothing on the screen will follow. */
  showsNothing?: boolean;
  /** How long to wait before observing. */
  pauseMs?: number;
  /** The package that it should bring to the front. */
  opens?: string;
  listsElements?: boolean;
  judge(afterAction: AfterAction, signal: AbortSignal): Verdict | Promise<Verdict>;
  /** A second input, which depends on the verdict of the first. `judge` may set it. */
  followUp?: {
    prepare(verdict: Verdict, after: Snapshot, signal: AbortSignal): Promise<PreparedAction | undefined>;
    /** What to report if it is cancelled, in place of the reason for that. */
    ifSkipped?: Note;
  };
}
