import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { SessionSummary } from "../../core/records/records.ts";
import { hasResults, tableOfSessions } from "../../core/session-table.ts";
import { IconButton } from "../components/button.tsx";
import { Checkbox } from "../components/checkbox.tsx";
import { countText } from "../i18n/amounts.ts";
import { t } from "../i18n/text.ts";
import { isActive } from "../state/session-index.ts";
import { DataExport } from "./data-export.tsx";
import { TableView, UnseenLegend } from "./data-table.tsx";
import "./results.css";

/** A page of a wide table has fewer rows, so that drawing it costs the same. */
const cellsAtOnce = 1000;
const rowsAtOnce = 100;

/** The data of one session, or of several that ran side by side. It shows nothing until one has any. */
export function ResultTable({ sessions }: { sessions: readonly SessionSummary[] }): JSX.Element | null {
  const phoneHeading = t("common.phone");
  const table = useMemo(
    () => tableOfSessions(sessions, phoneHeading),
    [phoneHeading, sessions.length, ...sessions],
  );
  const chosenPage = useSignal(0);
  const onlyMarked = useSignal(false);
  if (!sessions.some(hasResults)) return null;

  const marked = table.rows.filter((row) => row.some(({ unseen }) => unseen));
  const pageSize = Math.min(rowsAtOnce, Math.ceil(cellsAtOnce / table.columns.length));
  const canFilter = marked.length > 0 && table.rows.length > pageSize;
  const rows = canFilter && onlyMarked.value ? marked : table.rows;
  const lastPage = Math.max(0, Math.ceil(rows.length / pageSize) - 1);
  const page = Math.min(chosenPage.value, lastPage);
  const from = page * pageSize;
  const shown = rows.slice(from, from + pageSize);
  const turn = (by: number): void => void (chosenPage.value = Math.max(0, Math.min(page + by, lastPage)));

  return (
    <section class="result-table" aria-label={t("results.title")}>
      <div class="button-row">
        <h2>{t("results.title")}</h2>
        <small class="row-count">{rowCountText(sessions, table.rows.length)}</small>
        <DataExport sessionIds={sessions.map(({ sessionId }) => sessionId)} />
      </div>
      {/* The key scrolls a new page to its top. */}
      {table.columns.length > 0 && <TableView key={page} table={{ ...table, rows: shown }} />}
      {(lastPage > 0 || canFilter) && (
        <div class="button-row">
          <IconButton
            icon="left"
            label={t("results.previous")}
            aria-disabled={page === 0}
            onClick={() => turn(-1)}
          />
          <small aria-live="polite">
            {t("results.range", { from: countText(from + 1), to: countText(from + shown.length) })}
          </small>
          <IconButton
            icon="right"
            label={t("results.next")}
            aria-disabled={page === lastPage}
            onClick={() => turn(1)}
          />
          {canFilter && <Checkbox label={t("results.onlyMarked")} state={onlyMarked} />}
        </div>
      )}
      <UnseenLegend table={table} />
    </section>
  );
}

/** Rows from a task that did not complete must not pass for the whole list. */
export function rowCountText(sessions: readonly SessionSummary[], rows: number): string {
  const count = countText(rows);
  if (sessions.some(isActive)) return t("results.rowsSoFar", { count });
  const isWhole = sessions.every(({ outcome }) => outcome === "completed");
  return t(isWhole ? "results.rows" : "results.rowsIncomplete", { count });
}
