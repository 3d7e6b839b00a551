import type { ApprovalPolicy, Clearance } from "./approval.ts";
import type { TaplineError } from "../messages/errors.ts";
import type { FlowPlace, FlowRun } from "./flow-records.ts";
import type { Bounds, Point } from "../geometry.ts";
import type { RecordedInput } from "./recorded-input.ts";
import type { Note } from "../messages/notes.ts";
import type { ScreenFacts } from "../observation.ts";
import type { Settings } from "../settings.ts";
import type { StepAction } from "../step-action.ts";
import type { Usage } from "./usage.ts";
import type { Message } from "../messages/template.ts";

export const outcomes = ["completed", "blocked", "unknown", "failed", "cancelled"] as const;
export type Outcome = (typeof outcomes)[number];

export interface Verdict extends Note {
  /** `confirmed`: the expected effect was seen. `no_effect` and `failed`: it was not. `unknown`: no way to tell. */
  status: "confirmed" | "no_effect" | "failed" | "unknown";
  /** Null when video and screenshots took turns, since their pictures do not compare. */
  changed: boolean | null;
  settled: boolean;
  /** After typing: what reading the field back showed. */
  textCheck?: "matches" | "differs" | "not_focused" | "unchecked";
  /** After a sequence: how many of its actions were sent. */
  ran?: number;
  /** After a crash: the start of Android's log of it. It is for the person, and never goes to a model. */
  crashLog?: string;
}

/** What a planner says about its choice. None of it is trusted. */
export interface Rationale {
  thought?: string;
  target?: string;
  expect?: string;
  /** What the planner says that the action will cause, such as a payment. */
  effect?: string;
  /** The model's reasoning, where its server sends that apart from the reply. */
  reasoning?: string;
}

/**
 * The parts of `actMs`: look-ups, the wait for the tree, the guard and the journal; the person's answer; the input;
 * the wait for a still screen; the new observation and the verdict.
 */
export const stages = ["checkMs", "approvalMs", "sendMs", "settleMs", "verifyMs"] as const;
export type Stage = (typeof stages)[number];

export interface StepRecord {
  sessionId: string;
  /** Counts from 1. */
  index: number;
  deviceId: string;
  startedAt: number;
  action: StepAction;
  /** Present when a flow chose the action, and no model. */
  replayed?: FlowPlace;
  rationale: Rationale;
  /** Its `observationId` is also the key of the screenshot. */
  before: ScreenFacts;
  after: ScreenFacts | null;
  /** Where the finger went, in action coordinates. */
  touches: Point[];
  /** Where the screen changed, in action coordinates: the largest regions. */
  changes?: Bounds[];
  /** One for each input that reached the approval stage. */
  clearances: Clearance[];
  /** With neither a verdict nor an error, the step was about to be sent and may have happened. */
  verdict: Verdict | null;
  error: TaplineError | null;
  /** When it failed: what it had done until then, for a bug report. */
  log?: string[];
  /** Of all the requests that led to this step. */
  usage: Usage | null;
  timings: Partial<Record<"decideMs" | "actMs" | Stage, number>>;
}

export interface Spent {
  /** Inputs sent to the phone. */
  operations: number;
  /** The same by phone id, in a session over several. */
  operationsOn?: Record<string, number>;
  /** Without the time spent paused or waiting for an approval. */
  activeMs: number;
}

/** What a planner keeps from step to step, beyond the history that it is shown. */
export interface Memory {
  plan: { text: string; done: boolean }[];
  notes: string;
}

export interface SessionRecord extends Memory {
  sessionId: string;
  objective: string;
  successCriteria: string[];
  deviceIds: string[];
  /** Tells, at a resumption, whether the ids still stand for the same phones. */
  phonesDigest?: string;
  /** By phone id, as they were called at the start. */
  phoneNames?: Record<string, string>;
  /** Shared by the sessions that run one task or flow side by side. */
  groupId?: string;
  /** Present when it is a task of the suite that scores models: the task's id. */
  suiteTask?: string;
  /** Present when the session replays a flow. */
  flow?: FlowRun;
  /** The model's name. Null when a script drives the session, or a flow that has not needed a model. */
  model: string | null;
  /** The saved profile that it runs with, if it has one. */
  profile: string | null;
  /** Absent in the sessions of the first release. */
  startedBy?: "person" | "script";
  settings: Settings;
  policy: ApprovalPolicy;
  /** What the person added during the run. */
  instructions: { afterStep: number; text: string }[];
  spent: Spent;
  /** Of every request so far, also those that led to no step. */
  usage: Usage | null;
  startedAt: number;
  endedAt: number | null;
  outcome: Outcome | null;
  summary: string;
  /** Present when Tapline wrote the summary, so that the page can translate it. */
  summaryNote?: Message;
  error: TaplineError | null;
  /** It is never pruned. */
  pinned?: boolean;
  /** When it came from a file. */
  importedAt?: number;
}

/** `interrupted`: it has no outcome, and no tab is running it. */
export type SessionStatus = "running" | "paused" | "ended" | "interrupted";

export interface SessionSummary extends SessionRecord {
  status: SessionStatus;
  /** What the person must put right before a paused run can go on. */
  pauseReason: TaplineError | null;
}

export interface ScreenshotRecord {
  observationId: string;
  sessionId: string;
  image: Blob;
}

/** Takes a secret out of what a session has already stored. */
export interface Redaction {
  pictureIds: string[];
  step: (step: StepRecord) => StepRecord;
  marks: (marks: RecordedInput[], step: StepRecord) => RecordedInput[];
}
