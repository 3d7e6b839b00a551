import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { rowsLeft, rowsUnsuccessful, type BatchRow, type BatchSummary } from "../../core/records/batch.ts";
import { shorten } from "../../core/messages/template.ts";
import { Alert } from "../components/alert.tsx";
import { Checkbox } from "../components/checkbox.tsx";
import { Spinner } from "../components/icon.tsx";
import { useLiveCall } from "../components/use-result.ts";
import { sessionLink } from "../state/route.ts";
import { countText } from "../i18n/amounts.ts";
import { summaryText, t } from "../i18n/text.ts";
import { durationText } from "../i18n/time.ts";
import { rowTones } from "./progress.tsx";

const pageSize = 50;

export function RowsTable({ batch }: { batch: BatchSummary }): JSX.Element {
  const { batchId, bindings, counts, status } = batch;
  const onlyUnsuccessful = useSignal(false);
  /** While this is null, the table shows the page with the current row. */
  const pickedPage = useSignal<number | null>(null);

  const unsuccessfulOnly = onlyUnsuccessful.value;
  const total = unsuccessfulOnly ? rowsUnsuccessful(counts) : batch.total;
  const lastPage = Math.max(0, Math.ceil(total / pageSize) - 1);
  const workPage = unsuccessfulOnly || status === "finished" ? 0 : (total - rowsLeft(counts)) / pageSize;
  const page = Math.min(lastPage, pickedPage.value ?? Math.floor(workPage));
  const offset = page * pageSize;

  const progress = unsuccessfulOnly ? total : JSON.stringify(counts);
  const loaded = useLiveCall("get_batch", { batchId, offset, limit: pageSize, unsuccessfulOnly }, [progress]);

  if (!loaded) return <Spinner />;
  if (!loaded.ok) return <Alert error={loaded.error} />;
  const turnTo = (label: string, to: number): JSX.Element => (
    <button
      type="button"
      class="small"
      disabled={to < 0 || to > lastPage || to === page}
      onClick={() => (pickedPage.value = to)}
    >
      {label}
    </button>
  );
  return (
    <section class="stack">
      <div class="spread">
        <h2>{t("rows.title")}</h2>
        <Checkbox
          label={t("rows.unsuccessfulOnly")}
          checked={unsuccessfulOnly}
          onToggle={(checked) => {
            onlyUnsuccessful.value = checked;
            pickedPage.value = null;
          }}
        />
      </div>
      <div class="card table batch-table" role="region" aria-label={t("rows.title")} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th class="figure">{t("rows.index")}</th>
              <th class="outcome">{t("history.filter.outcome")}</th>
              {bindings.map(({ parameter, column }) => (
                <th key={parameter} class="value">
                  {column}
                </th>
              ))}
              <th class="summary">{t("rows.summary")}</th>
              <th class="figure">{t("rows.duration")}</th>
            </tr>
          </thead>
          <tbody>
            {loaded.value.rows.map((row) => (
              <Row key={row.index} row={row} isLive={status === "running" || status === "elsewhere"} />
            ))}
          </tbody>
        </table>
        {total === 0 && <p class="empty">{t("rows.none")}</p>}
      </div>
      {lastPage > 0 && (
        <div class="button-row">
          {turnTo(t("rows.first"), 0)}
          {turnTo(t("rows.previous"), page - 1)}
          {turnTo(t("rows.next"), page + 1)}
          {turnTo(t("rows.last"), lastPage)}
          <small>
            {t("rows.range", {
              first: countText(offset + 1),
              last: countText(Math.min(total, offset + pageSize)),
              total: countText(total),
            })}
          </small>
        </div>
      )}
    </section>
  );
}

function Row({ row, isLive }: { row: BatchRow; isLive: boolean }): JSX.Element {
  const { index, values, state, sessionId, durationMs } = row;
  const isCut = state === "running" && !isLive;
  const outcome = state === "pending" ? t("rows.pending") : t(`status.${isCut ? "interrupted" : state}`);
  return (
    <tr>
      <th scope="row" class="figure">
        {index}
      </th>
      <td>
        <span class="dotted" data-tone={isCut ? "warning" : rowTones[state]}>
          {sessionId ? (
            <a href={sessionLink(sessionId)} title={t("rows.session", { index })}>
              {outcome}
            </a>
          ) : (
            <span class="quiet">{outcome}</span>
          )}
        </span>
      </td>
      {values.map((value, at) => (
        <td key={at} class="value">
          {shorten(value, 200)}
        </td>
      ))}
      <td class="summary quiet">{summaryText(row)}</td>
      <td class="figure">{durationMs !== null && durationText(durationMs)}</td>
    </tr>
  );
}
