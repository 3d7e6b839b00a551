import type { SessionSummary } from "../../core/records/records.ts";
import type { Tone } from "../components/tone.ts";
import { approvals } from "../state/approvals.ts";
import { owners } from "../state/owners.ts";
import { isHandedOver, sessionOn } from "../state/sessions.ts";

export const taskTones = {
  idle: "neutral",
  running: "active",
  paused: "warning",
  needsYou: "warning",
  script: "active",
  otherTab: "active",
} satisfies Record<string, Tone>;

interface TaskState {
  name: keyof typeof taskTones;
  session?: Pick<SessionSummary, "sessionId" | "objective">;
}

export function needsPerson(session: SessionSummary): boolean {
  return isHandedOver(session) || approvals.value.some(({ sessionId }) => sessionId === session.sessionId);
}

/** What is being done with a phone, whatever its display shows. */
export function taskStateOf(deviceId: string): TaskState {
  const owner = owners.value[deviceId];
  if (owner && !owner.inThisTab) return { name: "otherTab", session: owner };
  const session = sessionOn(deviceId);
  if (!session) return { name: "idle" };
  if (needsPerson(session)) return { name: "needsYou", session };
  if (session.status === "paused") return { name: "paused", session };
  return { name: owner?.driver === "script" ? "script" : "running", session };
}
