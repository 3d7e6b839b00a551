import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { SessionSummary } from "../../core/records/records.ts";
import { Status } from "../components/badge.tsx";
import type { Tone } from "../components/tone.ts";
import { Elapsed } from "../session/elapsed.tsx";
import { statusOf } from "../session/status.ts";
import { owners } from "../state/owners.ts";
import { nameOfPhone } from "../state/phone-names.ts";
import { sessionLink } from "../state/route.ts";
import { messageText, summaryText, t } from "../i18n/text.ts";
import { durationText } from "../i18n/time.ts";
import { isActive } from "../state/session-index.ts";
import { needsPerson } from "../wall/task-state.ts";
import { countSteps, isUnderWay, stepCounts, type Row } from "./group.ts";

export function ResultRow({ row, isStopped }: { row: Row; isStopped: boolean }): JSX.Element {
  const { deviceId, session, result } = row;
  const name = nameOfPhone(deviceId, session);
  const owner = owners.value[deviceId];
  const sessionId = session?.sessionId;
  // A session of another tab sends no events, but it releases its phone when it ends.
  const isOwner = owner?.sessionId === sessionId;
  useEffect(() => void (sessionId && countSteps(sessionId)), [sessionId, isOwner]);

  return (
    <tr>
      <th scope="row">
        {sessionId ? (
          <a href={sessionLink(sessionId)} title={t("group.open", { name })}>
            {name}
          </a>
        ) : (
          name
        )}
      </th>
      <td class="status">
        <Status {...statusOfRow(row, isStopped)} />
      </td>
      <td class="figure" data-label={t("group.steps")}>
        {sessionId && stepCounts.value.get(sessionId)}
      </td>
      <td class="figure" data-label={t("group.time")}>
        {session && <Time session={session} />}
      </td>
      <td class="result">
        {session && resultText(session)}
        {result && (result.error ? messageText(result.error) : result.summary)}
        {result?.sessionId && <small> {t("history.delete.gone")}</small>}
        {!session && !result && owner && (
          <>
            {t("group.waitingFor")} <a href={sessionLink(owner.sessionId)}>{owner.objective}</a>
          </>
        )}
      </td>
    </tr>
  );
}

function Time({ session }: { session: SessionSummary }): JSX.Element {
  const { startedAt, endedAt } = session;
  if (isActive(session)) return <Elapsed since={startedAt} />;
  return <>{endedAt !== null && durationText(endedAt - startedAt)}</>;
}

function statusOfRow(row: Row, isStopped: boolean): { text: string; tone: Tone } {
  const { deviceId, session, result } = row;
  if (result?.sessionId) return statusOf({ status: "ended", outcome: result.outcome } as SessionSummary);
  if (result) return { text: t("group.notStarted"), tone: "bad" };
  if (!session) {
    const stage = isStopped ? "stopping" : owners.value[deviceId] ? "waiting" : "starting";
    return { text: t(`group.${stage}`), tone: "neutral" };
  }
  if (isActive(session) && !isUnderWay(row)) return { text: t("batch.elsewhere"), tone: "active" };
  return needsPerson(session) ? { text: t("wall.task.needsYou"), tone: "warning" } : statusOf(session);
}

function resultText(session: SessionSummary): string {
  const { status, outcome, pauseReason, error } = session;
  if (status === "interrupted") return t("session.interrupted");
  const problem = pauseReason ?? (outcome === "cancelled" ? null : error);
  return problem ? messageText(problem) : summaryText(session);
}
