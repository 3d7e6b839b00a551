import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { createError } from "../../core/messages/errors.ts";
import { shorten } from "../../core/messages/template.ts";
import { Alert } from "../components/alert.tsx";
import { Loading } from "../components/empty.tsx";
import { pageDetail, pageLink } from "../state/route.ts";
import "./batches.css";
import { BatchList } from "./batch-list.tsx";
import { BatchView } from "./batch-view.tsx";
import { NewBatch } from "./new-batch.tsx";
import { batches, flows, loadBatches, loadError, loadFlows } from "./state.ts";
import { t } from "../i18n/text.ts";

/** Another tab's engine sends this one no events. */
const otherTabPollMs = 2000;

export function BatchesPage(): JSX.Element {
  const [place, flowId] = pageDetail.value;
  useEffect(() => {
    const load = (): void => void Promise.all([loadBatches(), loadFlows()]);
    const timer = setInterval(() => {
      if (batches.value?.some(({ status }) => status === "elsewhere")) void loadBatches();
    }, otherTabPollMs);
    load();
    addEventListener("focus", load);
    return () => {
      clearInterval(timer);
      removeEventListener("focus", load);
    };
  }, [place]);

  if (!batches.value || !flows.value)
    return loadError.value ? (
      <main class="empty">
        <Alert error={loadError.value} />
      </main>
    ) : (
      <Loading frame="main" />
    );
  if (!place) return <BatchList batches={batches.value} />;
  if (place === "new") return <NewBatch linkedFlowId={flowId} />;
  const batch = batches.value.find(({ batchId }) => batchId === place);
  if (batch) return <BatchView key={place} batch={batch} />;
  return (
    <main class="empty">
      <Alert error={createError("batch.unknown", { batchId: shorten(place, 80) }).toJSON()} />
      <a class="back-link" href={pageLink("batches")}>
        {t("batches.list.back")}
      </a>
    </main>
  );
}
