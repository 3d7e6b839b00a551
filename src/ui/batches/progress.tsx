import type { JSX } from "preact";
import { rowsLeft, rowsUnsuccessful, type BatchSummary, type RowState } from "../../core/records/batch.ts";
import { Status } from "../components/badge.tsx";
import type { Tone } from "../components/tone.ts";
import { countText } from "../i18n/amounts.ts";
import { t } from "../i18n/text.ts";
import { durationText } from "../i18n/time.ts";
import { statusTones } from "../session/status.ts";

/** A row whose outcome is unknown needs a look at the phone, so it stands out. */
export const rowTones: Record<RowState, Tone> = { ...statusTones, pending: "neutral", unknown: "warning" };

const finishedStates = ["completed", "failed", "blocked", "unknown"] as const;

export function toneOf({ status, counts }: BatchSummary): Tone {
  if (status === "finished" && rowsUnsuccessful(counts) === 0) return "good";
  if (status === "finished" && counts.failed + counts.blocked > 0) return "bad";
  return status === "running" || status === "elsewhere" ? "active" : "warning";
}

/** A row whose outcome is unknown is not counted: after a restore, it may never have run. */
function rowsDone({ total, counts }: BatchSummary): number {
  return total - rowsLeft(counts) - counts.unknown;
}

export function doneText(batch: BatchSummary): string {
  return t("batch.done", { done: countText(rowsDone(batch)), total: countText(batch.total) });
}

export function ProgressBar({ batch }: { batch: BatchSummary }): JSX.Element {
  const { total, counts } = batch;
  return (
    <div
      class="batch-bar"
      role="progressbar"
      aria-label={t("progress.label")}
      aria-valuemax={total}
      aria-valuenow={rowsDone(batch)}
      aria-valuetext={doneText(batch)}
    >
      {finishedStates.map(
        (state) =>
          counts[state] > 0 && (
            <span
              key={state}
              data-tone={rowTones[state]}
              style={{ width: `${(100 * counts[state]) / total}%` }}
            />
          ),
      )}
    </div>
  );
}

export function Progress({ batch }: { batch: BatchSummary }): JSX.Element {
  const { counts } = batch;
  return (
    <div class="batch-progress">
      <div class="spread">
        <strong>{doneText(batch)}</strong>
        <small>{timeText(batch)}</small>
      </div>
      <ProgressBar batch={batch} />
      <p class="facts">
        {finishedStates.map(
          (state) =>
            counts[state] > 0 && (
              <Status
                key={state}
                tone={rowTones[state]}
                text={t("batch.count", { state: t(`status.${state}`), count: countText(counts[state]) })}
              />
            ),
        )}
      </p>
    </div>
  );
}

function timeText({ total, counts, spentMs }: BatchSummary): string {
  const left = rowsLeft(counts);
  if (spentMs === 0 || left === total) return "";
  return left === 0
    ? t("batch.timeSpent", { time: roughText(spentMs) })
    : t("batch.timeLeft", { time: roughText((spentMs / (total - left)) * left) });
}

function roughText(ms: number): string {
  const minutes = Math.round(ms / 60_000);
  return minutes < 60
    ? durationText(Math.ceil(ms / 1000) * 1000)
    : t("batch.hours", { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}
