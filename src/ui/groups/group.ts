import { signal } from "@preact/signals";
import type { SessionSummary } from "../../core/records/records.ts";
import type { PhoneResult } from "../../core/status.ts";
import { subscribe } from "../engine.ts";
import { launches } from "../state/groups.ts";
import { nameOfPhone } from "../state/phone-names.ts";
import { activeSessions, control, rereadSession, sessionsOfGroup } from "../state/sessions.ts";

/**
 * One phone's part in a side-by-side run. With neither a session nor a result, it has yet to start. A result stands
 * for a session that was refused or deleted.
 */
export interface Row {
  deviceId: string;
  session: SessionSummary | undefined;
  result: PhoneResult | undefined;
}

/** By session id. */
export const stepCounts = signal<ReadonlyMap<string, number>>(new Map());
export const stoppedGroupIds = signal<readonly string[]>([]);
/**
 * By group id. A session can be deleted before the run's other phones have ended, and so before the run has a result.
 */
const earlyResults = new Map<string, PhoneResult[]>();
/** A phone that was still waiting at Stop all is stopped as it starts. */
const toStop = new Map<string, Set<string>>();

subscribe((event) => {
  if (event.type === "step" && stepCounts.value.has(event.step.sessionId))
    count(event.step.sessionId, event.step.index);
  if (event.type !== "session") return;
  const { sessionId, groupId = "", deviceIds, outcome, summary, error } = event.session;
  if (groupId && outcome) {
    const ended = deviceIds.map((deviceId) => ({ deviceId, sessionId, outcome, summary, error }));
    earlyResults.set(groupId, [...ended, ...(earlyResults.get(groupId) ?? [])]);
  }
  if (deviceIds.some((deviceId) => toStop.get(groupId)?.delete(deviceId)))
    void control("cancel", { sessionId });
});

function count(sessionId: string, steps: number): void {
  const known = stepCounts.value.get(sessionId) ?? 0;
  stepCounts.value = new Map(stepCounts.value).set(sessionId, Math.max(known, steps));
}

export async function countSteps(sessionId: string): Promise<void> {
  count(sessionId, 0);
  count(sessionId, (await rereadSession(sessionId))?.length ?? 0);
}

export function rowsOf(groupId: string): Row[] {
  const launch = launches.value.get(groupId);
  const sessions = sessionsOfGroup(groupId);
  const results = launch?.result?.ok ? launch.result.value.results : (earlyResults.get(groupId) ?? []);
  const awaited = launch?.result?.ok === false ? [] : (launch?.deviceIds ?? []);
  const rows = [
    ...sessions.flatMap((session) =>
      session.deviceIds.map((deviceId) => ({ deviceId, session, result: undefined })),
    ),
    ...awaited
      .filter((deviceId) => !sessions.some(({ deviceIds }) => deviceIds.includes(deviceId)))
      .map((deviceId) => ({
        deviceId,
        session: undefined,
        result: results.find((result) => result.deviceId === deviceId),
      })),
  ];
  return rows.sort((a, b) =>
    nameOfPhone(a.deviceId, a.session).localeCompare(nameOfPhone(b.deviceId, b.session), undefined, {
      numeric: true,
    }),
  );
}

/** Whether this tab is running it, or is about to. */
export function isUnderWay({ session, result }: Row): boolean {
  return session ? activeSessions.value.includes(session) : !result;
}

export function stopAll(groupId: string): void {
  const rows = rowsOf(groupId).filter(isUnderWay);
  stoppedGroupIds.value = [...stoppedGroupIds.value, groupId];
  toStop.set(groupId, new Set(rows.filter(({ session }) => !session).map(({ deviceId }) => deviceId)));
  for (const { session } of rows) if (session) void control("cancel", { sessionId: session.sessionId });
}
