import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { Alert } from "../components/alert.tsx";
import { Button } from "../components/button.tsx";
import { Card } from "../components/card.tsx";
import { PageHeader } from "../components/page-header.tsx";
import { byPerson } from "../components/trusted.ts";
import { useWork } from "../components/use-work.ts";
import { call } from "../engine.ts";
import { savedProfiles } from "../models/editor.ts";
import { allowed, askEveryStep } from "../state/task-form.ts";
import { shownPhone } from "../state/phones.ts";
import { navigate, pageLink } from "../state/route.ts";
import { ApprovalFields } from "../task/approval-fields.tsx";
import { columnsProblem, outputFor } from "../task/columns.ts";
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
  resultColumns,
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
  const work = useWork();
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
    table?.problem === null &&
    deviceId &&
    (isTask ? app.value && model && !columnsProblem(resultColumns.value) : hasSecrets(flow, secrets.value));

  async function start(): Promise<void> {
    const shown = preview.value?.request;
    if (!shown || shown !== request.value) return;
    const args = {
      ...shown,
      ...(isTask && { app: app.value, ...outputFor(resultColumns.value) }),
      ...(model && { model }),
      deviceIds: [deviceId],
      allow: allowed.value,
      askEveryStep: askEveryStep.value,
    };
    await work.run(async () => {
      const result = await withSecrets(flow, secrets.value, () => call("start_batch", args));
      if (result.ok) await showStarted(result.value.batchId);
      return result;
    });
  }

  return (
    <main class="page batches batch-form">
      <PageHeader
        title={t("batches.list.new")}
        lead={t("batches.new.about")}
        back={{ href: pageLink("batches"), label: t("batches.list.back") }}
      />
      <Card title={t("batches.new.work")}>
        <WorkFields deviceId={deviceId} />
      </Card>
      <Card title={t("rows.title")}>
        <TableFields />
      </Card>
      <Card title={t("batches.new.run")}>
        <div class="batch-fields">
          <PhoneField value={deviceId} onChoose={(id) => (pickedPhone.value = id)} />
          <ModelField value={model} isTask={isTask} onChoose={(name) => (pickedModel.value = name)} />
          <SecretFields flow={flow} typed={secrets} />
        </div>
        <ApprovalFields />
        {allowed.value.length > 0 && <small>{t("batches.new.allowHolds")}</small>}
      </Card>
      <Alert error={work.error} />
      <div class="button-row">
        <Button
          icon="play"
          label={startText(table?.total)}
          class="primary"
          disabled={!isReady || work.isBusy || preview.value?.request !== request.value}
          onClick={byPerson(start)}
        />
      </div>
    </main>
  );
}

async function showStarted(batchId: string): Promise<void> {
  allowed.value = [];
  await loadBatches();
  navigate(pageLink("batches", batchId));
  pasted.value = "";
  takeFile(null);
}

function startText(total: number | undefined): string {
  if (total === undefined) return t("task.start");
  return total === 1 ? t("batches.new.startOne") : t("batches.new.startMany", { count: countText(total) });
}
