import type { Clearance } from "../../core/records/approval.ts";
import type { RecordedInput } from "../../core/records/recorded-input.ts";
import type { Redaction, ScreenshotRecord, SessionRecord, StepRecord } from "../../core/records/records.ts";
import type { StepAction } from "../../core/step-action.ts";
import type { StepResult } from "./dispatch.ts";
import type { PlannedInput } from "../actions/planned-input.ts";
import type { Snapshot } from "../observe/snapshot.ts";

/** Where a session is written as it goes. A write that resolves has been stored. */
export interface Journal {
  saveSession(session: SessionRecord): Promise<void>;
  saveStep(
    step: StepRecord,
    screenshot: ScreenshotRecord | null,
    inputs: readonly RecordedInput[],
  ): Promise<void>;
  redact(sessionId: string, redaction: Redaction): Promise<void>;
}

export interface SentInput {
  deviceId: string;
  action: StepAction;
  /** Which action of a sequence it belongs to; otherwise 0. */
  part: number;
  input: PlannedInput | undefined;
  clearance: Clearance | undefined;
  before: Snapshot;
  hidesKeyboard?: boolean | undefined;
}

/**
 * Records what a flow needs in order to repeat an input. Most of the work is done while the phone reacts, and the function
 * that it returns adds the result. If that is called again, as after a repeated stroke, the later result holds.
 */
export type InputRecorder = (input: SentInput) => (result: StepResult) => RecordedInput;
