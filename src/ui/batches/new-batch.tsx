import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId, useLayoutEffect } from "preact/hooks";
import type { TaplineError } from "../../core/messages/errors.ts";
import { Alert } from "../components/alert.tsx";
import { Icon } from "../components/icon.tsx";
import { byPerson } from "../components/trusted.ts";
import { call } from "../engine.ts";
import { savedProfiles } from "../models/editor.ts";
import { allowed, askEveryStep } from "../state/composer.ts";
import { shownPhone } from "../state/phones.ts";
import { navigate, pageLink } from "../state/route.ts";
import { ApprovalFields } from "../task/approval-fields.tsx";
import { countText } from "../i18n/amounts.ts";
import {
  app,
  chosenFlow,
  columnChoices,
  flowId,
  kind,
  pasted,
  preview,
  previewed,
  refreshPreview,
  request,
  takeFile,
} from "./form.ts";
import { ModelField, onlineId, PhoneField, savedName, SecretFields } from "./run-fields.tsx";
import { hasSecrets, loadBatches, withSecrets } from "./state.ts";
import { TableFields } from "./table-fields.tsx";
import { t } from "../i18n/text.ts";
import { WorkFields } from "./work-fields.tsx";

export function NewBatch({ linkedFlowId }: { linkedFlowId: string | undefined }): JSX.Element {
  const pickedPhone = useSignal("");
  const pickedModel = useSignal("");
  const secrets = useSignal<Record<string, string>>({});
  const error = useSignal<TaplineError | null>(null);
  const isStarting = useSignal(false);
  useLayoutEffect(() => {
    if (!linkedFlowId) return;
    if (flowId.value !== linkedFlowId) columnChoices.value = {};
    kind.value = "flow";
    flowId.value = linkedFlowId;
  }, [linkedFlowId]);
  useEffect(() => request.subscribe(() => void refreshPreview()), []);
  const flow = chosenFlow.value;
  useEffect(() => void (secrets.value = {}), [flow?.flowId]);

  const isTask = kind.value === "task";
  const deviceId = onlineId(pickedPhone.value || shownPhone.value?.deviceId);
  const model = savedName(pickedModel.value) || (isTask ? (savedProfiles.value[0]?.name ?? "") : "");
  const table = previewed.value;
  const isReady =
    table?.problem === null && deviceId && (isTask ? app.value && model : hasSecrets(flow, secrets.value));

  async function start(): Promise<void> {
    const shown = preview.value?.request;
    if (!shown || shown !== request.value) return;
    isStarting.value = true;
    const result = await withSecrets(flow, secrets.value, () =>
      call("start_batch", {
        ...shown,
        ...(isTask && { app: app.value }),
        ...(model && { model }),
        deviceIds: [deviceId],
        allow: allowed.value,
        askEveryStep: askEveryStep.value,
      }),
    );
    error.value = result.ok ? null : result.error;
    if (result.ok) {
      allowed.value = [];
      await loadBatches();
      navigate(pageLink("batches", result.value.batchId));
      pasted.value = "";
      takeFile(null);
    }
    isStarting.value = false;
  }

  return (
    <main class="page batches batch-form">
      <header class="page-header">
        <div>
          <a class="back-link" href={pageLink("batches")}>
            {t("batches.list.back")}
          </a>
          <h1>{t("batches.list.new")}</h1>
          <p>{t("batches.new.about")}</p>
        </div>
      </header>
      <Section title={t("batches.new.work")}>
        <WorkFields deviceId={deviceId} />
      </Section>
      <Section title={t("batches.new.rows")}>
        <TableFields />
      </Section>
      <Section title={t("batches.new.run")}>
        <div class="batch-fields">
          <PhoneField value={deviceId} onChoose={(id) => (pickedPhone.value = id)} />
          <ModelField value={model} isTask={isTask} onChoose={(name) => (pickedModel.value = name)} />
          <SecretFields flow={flow} typed={secrets} />
        </div>
        <ApprovalFields />
        {allowed.value.length > 0 && <small>{t("batches.new.allowHolds")}</small>}
      </Section>
      <Alert error={error.value} />
      <div class="button-row">
        <button
          type="button"
          class="primary"
          disabled={!isReady || isStarting.value || preview.value?.request !== request.value}
          onClick={byPerson(start)}
        >
          <Icon name="play" />
          {startText(table?.total)}
        </button>
      </div>
    </main>
  );
}

function Section({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const id = useId();
  return (
    <section class="card padded stack" aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}

function startText(total: number | undefined): string {
  if (total === undefined) return t("batches.new.start");
  return total === 1 ? t("batches.new.startOne") : t("batches.new.startMany", { count: countText(total) });
}
