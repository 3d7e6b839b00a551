import type { ScreenshotRecord, SessionRecord, StepRecord } from "../core/records.ts";

/** Where a session is written as it goes. A write that resolves has been stored. */
export interface Journal {
  saveSession(session: SessionRecord): Promise<void>;
  saveStep(step: StepRecord, screenshot: ScreenshotRecord | null): Promise<void>;
}
