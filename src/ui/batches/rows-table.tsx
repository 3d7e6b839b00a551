import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { distinctHeadings, readingsOf } from "../../core/batch-readings.ts";
import type { DataTable } from "../../core/output.ts";
import { rowsLeft, rowsUnsuccessful, type BatchRow, type BatchSummary } from "../../core/records/batch.ts";
import { shorten } from "../../core/messages/template.ts";
import { Alert } from "../components/alert.tsx";
import { StatusLine } from "../components/callout.tsx";
import { Checkbox } from "../components/checkbox.tsx";
import { Spinner } from "../components/icon.tsx";
import { useLiveCall } from "../components/use-result.ts";
import { UnseenLegend } from "../results/data-table.tsx";
import { sessionLink } from "../state/route.ts";
import { countText } from "../i18n/amounts.ts";
import { summaryText, t } from "../i18n/text.ts";
import { durationText } from "../i18n/time.ts";
import { rowTones } from "./progress.tsx";

const pageSize = 50;
/** Of a list that one row read. Its session and the CSV have all of it. */
const shownLines = 5;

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
  const { rows } = loaded.value;
  const { columns, lines } = readingsOf(batch, rows);
  const taken = bindings.map(({ column }) => column);
  const headings = distinctHeadings(columns, taken, (name) => t("rows.readHeading", { name }));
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
              {headings.map((heading) => (
                <th key={heading} class="value">
                  {heading}
                </th>
              ))}
              <th class="summary">{t("rows.summary")}</th>
              <th class="figure">{t("rows.duration")}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row, at) => (
              <Row
                key={row.index}
                row={row}
                lines={lines[at] ?? []}
                isLive={status === "running" || status === "elsewhere"}
              />
            ))}
          </tbody>
        </table>
        {total === 0 && <p class="empty">{t("rows.none")}</p>}
      </div>
      <UnseenLegend table={{ columns, rows: lines.flat() }} />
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

interface RowProps {
  row: BatchRow;
  /** What the row has read. */
  lines: DataTable["rows"];
  isLive: boolean;
}

function Row({ row, lines, isLive }: RowProps): JSX.Element {
  const { index, values, state, sessionId, durationMs } = row;
  const isCut = state === "running" && !isLive;
  const outcome = state === "pending" ? t("rows.pending") : t(`status.${isCut ? "interrupted" : state}`);
  const [first = [], ...later] = lines.slice(0, shownLines);
  const hidden = lines.length - shownLines;
  const rowSpan = 1 + later.length + Number(hidden > 0);
  const more = t("rows.moreLines", { count: countText(hidden) });
  return (
    <>
      <tr>
        <th scope="row" class="figure" rowSpan={rowSpan}>
          {index}
        </th>
        <td rowSpan={rowSpan}>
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
          <td key={at} class="value" rowSpan={rowSpan}>
            {shorten(value, 200)}
          </td>
        ))}
        {first.map(readingCell)}
        <td class="summary quiet" rowSpan={rowSpan}>
          {summaryText(row)}
        </td>
        <td class="figure" rowSpan={rowSpan}>
          {durationMs !== null && durationText(durationMs)}
        </td>
      </tr>
      {later.map((cells, at) => (
        <tr key={at}>{cells.map(readingCell)}</tr>
      ))}
      {hidden > 0 && (
        <tr>
          <td class="quiet" colSpan={first.length}>
            {sessionId ? <a href={sessionLink(sessionId)}>{more}</a> : more}
          </td>
        </tr>
      )}
    </>
  );
}

function readingCell({ text, unseen }: DataTable["rows"][number][number], at: number): JSX.Element {
  const shown = shorten(text, 200);
  return (
    <td key={at} class="value">
      {unseen ? (
        <StatusLine tone="warning" role="note" title={t("results.unseenCell")} text={shown} />
      ) : (
        shown
      )}
    </td>
  );
}
