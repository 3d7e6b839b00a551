import type { TaplineError } from "./messages/errors.ts";
import type { Outcome } from "./records/outcome.ts";
import type { SessionStatus } from "./records/records.ts";

export const maxPhonesPerSession = 4;

/** What a model calls the phone at this place among a session's. */
export function phoneLetter(index: number): string {
  return String.fromCharCode("A".charCodeAt(0) + index);
}

/** A session that asks for a phone. */
export interface Claimant {
  sessionId: string;
  objective: string;
  driver: "model" | "flow" | "script";
}

/** The one session that controls a phone. */
export interface Owner extends Claimant {
  inThisTab: boolean;
}

export interface PhoneStatus {
  deviceId: string;
  name: string;
  /** What a view of it shows, whoever controls it. */
  display: "video" | "screencap" | "connecting" | "unauthorized" | "offline";
  owner: Owner | null;
  /** This tab's runs that are in line for it. `cancel` takes their ids. */
  waiting: Claimant[];
  /** The user has stopped or paused a session on it, so no script may start one. */
  held: boolean;
}

/** Null where no limit applies. */
export interface BudgetsLeft {
  timeMs: number;
  tokens: number | null;
  /** By phone id. */
  phones: Record<string, { operations: number; steps: number | null }>;
}

export interface Status {
  phones: PhoneStatus[];
  /** When one was asked about. */
  session: {
    sessionId: string;
    status: SessionStatus;
    outcome: Outcome | null;
    pauseReason: TaplineError | null;
    awaitsApproval: boolean;
    /** Until a script's session loses its phones, unless it observes or acts. */
    leaseLeftMs: number | null;
    budgetsLeft: BudgetsLeft;
  } | null;
}

/** One phone's part in a run side by side. With no session, it could not start. */
export interface PhoneResult {
  deviceId: string;
  sessionId: string | null;
  outcome: Outcome;
  summary: string;
  error: TaplineError | null;
  /** As in the session, when it gave data. */
  data?: unknown;
  unseen?: string[];
}
