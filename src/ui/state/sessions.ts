import { batch, computed, signal } from "@preact/signals";
import type { TaplineError } from "../../core/errors.ts";
import type { SessionSummary, StepRecord } from "../../core/records.ts";
import type { CommandArguments, EngineEvent } from "../../engine/api.ts";
import { call } from "../engine.ts";
import { navigate, page, sessionLink, shownSessionId } from "./route.ts";

type Sessions = ReadonlyMap<string, SessionSummary>;
export type Deciding = Extract<EngineEvent, { type: "deciding" }>;

// What this tab's engine reports is never older than what was read from the database, so it wins.
const stored = signal<Sessions>(new Map());
const reported = signal<Sessions>(new Map());

/** Newest first. */
export const sessions = computed(() =>
  [...new Map([...stored.value, ...reported.value]).values()].sort((a, b) => b.startedAt - a.startedAt),
);
/** The sessions that this tab is running. */
export const activeSessions = computed(() => [...reported.value.values()].filter(isActive));
export const shownSession = computed(() =>
  sessions.value.find(({ sessionId }) => sessionId === shownSessionId.value),
);

/** Null while they load. */
export const shownSteps = signal<StepRecord[] | null>(null);
export const deciding = signal<Deciding | null>(null);
/** The newest step that got its result, for screen readers. */
export const finishedStep = signal<StepRecord | null>(null);
export const sessionError = signal<TaplineError | null>(null);
export const historyError = signal<TaplineError | null>(null);

export function isActive({ status }: SessionSummary): boolean {
  return status === "running" || status === "paused";
}

export function isHandedOver({ pauseReason }: SessionSummary): boolean {
  return pauseReason?.code === "human_required" || pauseReason?.code === "deeplink_requires_human";
}

export function sessionOn(deviceId: string): SessionSummary | undefined {
  return activeSessions.value.find(({ deviceIds }) => deviceIds.includes(deviceId));
}

/** For an engine that died: what it was running is shown as interrupted until the database is read again. */
export function interruptSessions(): void {
  const known = new Map([...stored.value, ...reported.value]);
  for (const session of activeSessions.value)
    known.set(session.sessionId, { ...session, status: "interrupted", pauseReason: null });
  stored.value = known;
  reported.value = new Map();
}

export function onSessionEvent(event: Extract<EngineEvent, { type: "session" | "step" | "deciding" }>): void {
  if (event.type === "session") onSession(event.session);
  else if (event.type === "step") onStep(event.step);
  else if (event.sessionId === shownSessionId.value) deciding.value = event;
}

function onSession(session: SessionSummary): void {
  const { sessionId } = session;
  const isNew = isActive(session) && !reported.value.has(sessionId);
  const watchingARun = activeSessions.value.some((active) => active.sessionId === shownSessionId.value);
  batch(() => {
    reported.value = new Map(reported.value).set(sessionId, session);
    if (session.status !== "running" && deciding.value?.sessionId === sessionId) deciding.value = null;
    // The doctor's self-test and a batch open sessions too, and report on their own pages.
    const isReportedElsewhere = page.value === "doctor" || Boolean(session.flow?.batchId);
    if (isNew && !watchingARun && !isReportedElsewhere) navigate(sessionLink(sessionId));
  });
}

function onStep(step: StepRecord): void {
  if (step.sessionId !== shownSessionId.value) return;
  batch(() => {
    shownSteps.value = mergeSteps(shownSteps.value ?? [], [step]);
    deciding.value = null;
    if (step.verdict ?? step.error) finishedStep.value = step;
  });
}

function mergeSteps(older: StepRecord[], newer: StepRecord[]): StepRecord[] {
  const byIndex = new Map([...older, ...newer].map((step) => [step.index, step]));
  return [...byIndex.values()].sort((a, b) => a.index - b.index);
}

export function followShownSession(): void {
  shownSessionId.subscribe(() => void loadShownSession());
}

export async function loadSessions(): Promise<void> {
  const result = await call("list_sessions", {});
  if (result.ok) stored.value = new Map(result.value.map((session) => [session.sessionId, session]));
  else historyError.value = result.error;
}

export async function loadShownSession(): Promise<void> {
  const sessionId = shownSessionId.value;
  shownSteps.value = deciding.value = sessionError.value = null;
  if (sessionId === null) return;
  const result = await call("get_session", { sessionId });
  if (sessionId !== shownSessionId.value) return;
  if (!result.ok) {
    sessionError.value = result.error;
    return;
  }
  const { steps, ...session } = result.value;
  batch(() => {
    stored.value = new Map(stored.value).set(sessionId, session);
    shownSteps.value = mergeSteps(steps, shownSteps.value ?? []);
  });
}

/** For a change to a session that has ended, of which the engine sends no word. */
export async function rereadSession(sessionId: string): Promise<void> {
  const result = await call("get_session", { sessionId });
  if (!result.ok) return;
  const { steps, ...session } = result.value;
  const known = reported.value.has(sessionId) ? reported : stored;
  known.value = new Map(known.value).set(sessionId, session);
}

export async function control<Name extends "pause" | "resume" | "cancel">(
  command: Name,
  args: CommandArguments<Name> & { sessionId: string },
): Promise<void> {
  const result = await call(command, args);
  if (args.sessionId === shownSessionId.value) sessionError.value = result.ok ? null : result.error;
}
