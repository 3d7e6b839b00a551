import type { Clearance } from "../core/approval.ts";
import type { Mark } from "../core/mark.ts";
import type { Redaction, ScreenshotRecord, SessionRecord, StepRecord } from "../core/records.ts";
import type { StepResult } from "./dispatch.ts";
import type { Exposure } from "./inspect.ts";
import type { Sight } from "./sight.ts";

/** Where a session is written as it goes. A write that resolves has been stored. */
export interface Journal {
  saveSession(session: SessionRecord): Promise<void>;
  saveStep(step: StepRecord, screenshot: ScreenshotRecord | null, marks: readonly Mark[]): Promise<void>;
  redact(sessionId: string, redaction: Redaction): Promise<void>;
}

export interface SentInput {
  /** Which action of a sequence it belongs to; otherwise 0. */
  part: number;
  exposure: Exposure | undefined;
  clearance: Clearance | undefined;
  before: Sight;
  result: StepResult;
}

/** Takes down what a flow would need in order to repeat an input. */
export type Marker = (input: SentInput) => Mark;
