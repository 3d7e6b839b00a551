import type { TaplineError } from "../../core/messages/errors.ts";
import type { Outcome } from "../../core/records/outcome.ts";
import type { SessionStatus, SessionSummary } from "../../core/records/records.ts";
import type { Tone } from "../components/tone.ts";
import { summaryText, t } from "../i18n/text.ts";

export const statusTones: Record<Exclude<SessionStatus, "ended"> | Outcome, Tone> = {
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
  return { text: t(`status.${name}`), tone: statusTones[name] };
}

export function driverText({ flow, model }: SessionSummary): string {
  if (!flow) return model ?? t("session.script");
  return model === null ? t("session.flowAlone") : t("session.flowHelped", { model });
}

/** How the session ended. Empty if that would only repeat `shownError`. */
export function endingText(session: SessionSummary, shownError?: TaplineError | null): string {
  if (session.status === "interrupted") return t("session.interrupted");
  return session.summary === shownError?.message ? "" : summaryText(session);
}
