import type { JSX } from "preact";
import { rowsUnsuccessful, type BatchSummary } from "../../core/records/batch.ts";
import { Alert } from "../components/alert.tsx";
import { Status } from "../components/badge.tsx";
import { Button } from "../components/button.tsx";
import { Empty } from "../components/empty.tsx";
import { PageHeader } from "../components/page-header.tsx";
import { navigate, pageLink } from "../state/route.ts";
import { countText } from "../i18n/amounts.ts";
import { dateText } from "../i18n/time.ts";
import { doneText, ProgressBar, toneOf } from "./progress.tsx";
import { loadError } from "./state.ts";
import { t } from "../i18n/text.ts";

export function BatchList({ batches }: { batches: readonly BatchSummary[] }): JSX.Element {
  return (
    <main class="page batches">
      <PageHeader title={t("page.batches")} lead={t("batches.list.about")}>
        <Button
          icon="add"
          label={t("batches.list.new")}
          class="primary"
          onClick={() => navigate(pageLink("batches", "new"))}
        />
      </PageHeader>
      <Alert error={loadError.value} />
      {batches.length === 0 ? (
        <Empty icon="steps" title={t("batches.list.emptyTitle")} help={t("batches.list.empty")} />
      ) : (
        <ul class="card rows batch-list" aria-label={t("page.batches")}>
          {batches.map((batch) => (
            <Item key={batch.batchId} batch={batch} />
          ))}
        </ul>
      )}
    </main>
  );
}

function Item({ batch }: { batch: BatchSummary }): JSX.Element {
  const unsuccessful = rowsUnsuccessful(batch.counts);
  return (
    <li>
      <a href={pageLink("batches", batch.batchId)}>
        <strong class="one-line">{batch.name}</strong>
        <span class="facts">
          <Status tone={toneOf(batch)} text={t(`batch.${batch.status}`)} />
          <span>{doneText(batch)}</span>
          {unsuccessful > 0 && <span>{t("batch.unsuccessful", { count: countText(unsuccessful) })}</span>}
          <span>{dateText(batch.createdAt)}</span>
        </span>
        <ProgressBar batch={batch} />
      </a>
    </li>
  );
}
