import type { Outcome } from "../../core/records/outcome.ts";
import type { SessionStatus, SessionSummary } from "../../core/records/records.ts";
import type { Tone } from "../components/tone.ts";
import { t } from "../i18n/text.ts";

const tones: Record<Exclude<SessionStatus, "ended"> | Outcome, Tone> = {
  running: "active",
  paused: "warning",
  interrupted: "warning",
  completed: "good",
  blocked: "warning",
  failed: "bad",
  cancelled: "neutral",
  unknown: "neutral",
};

export function statusOf({ status, outcome }: SessionSummary): { text: string; tone: Tone } {
  const name = status === "ended" ? (outcome ?? "unknown") : status;
  return { text: t(`status.${name}`), tone: tones[name] };
}
