import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { rowsUnsuccessful, type BatchSummary } from "../../core/records/batch.ts";
import type { TaplineError } from "../../core/messages/errors.ts";
import { Alert } from "../components/alert.tsx";
import { Button } from "../components/button.tsx";
import { Callout } from "../components/callout.tsx";
import { Checkbox } from "../components/checkbox.tsx";
import { byPerson, ignoreScripts } from "../components/trusted.ts";
import { call } from "../engine.ts";
import { countText } from "../i18n/amounts.ts";
import { ModelField, onlineId, PhoneField, savedName, SecretFields } from "./run-fields.tsx";
import { flows, hasSecrets, withSecrets } from "./state.ts";
import { t } from "../i18n/text.ts";

type Retry = "safe" | "all" | undefined;

/** Shows why a batch is not running, and asks for what it needs to resume. */
export function ResumePanel({ batch }: { batch: BatchSummary }): JSX.Element {
  const { batchId, status, halt, work, counts } = batch;
  const pickedPhone = useSignal(batch.deviceId);
  const pickedModel = useSignal(batch.model);
  const secrets = useSignal<Record<string, string>>({});
  const withDoubtful = useSignal(false);
  const refused = useSignal<{ error: TaplineError; retry: Retry } | null>(null);
  const isStarting = useSignal(false);

  const flow = flows.value?.find(({ flowId }) => work.kind === "flow" && flowId === work.flowId);
  const deviceId = onlineId(pickedPhone.value);
  const model = savedName(pickedModel.value);
  const isTask = work.kind === "task";
  const canStart =
    deviceId !== "" && (isTask ? model !== "" : hasSecrets(flow, secrets.value)) && !isStarting.value;
  const unsuccessful = rowsUnsuccessful(counts);
  const toRetry = unsuccessful - (withDoubtful.value ? 0 : counts.doubtful);

  async function resume(retry: Retry, acceptChangedFlow = false): Promise<void> {
    isStarting.value = true;
    const result = await withSecrets(flow, secrets.value, () =>
      call("resume_batch", { batchId, deviceId, model: model || null, retry, acceptChangedFlow }),
    );
    refused.value = result.ok ? null : { error: result.error, retry };
    isStarting.value = false;
  }

  return (
    <div class="batch-resume stack">
      {status === "stopped" && halt?.messageKey !== "batch.stopped" && <Alert error={halt} tone="warning" />}
      {status === "interrupted" && <Callout tone="warning" icon="info" text={t("batch.wasInterrupted")} />}
      <div class="batch-fields">
        <PhoneField
          value={deviceId}
          onChoose={(id) => (pickedPhone.value = id)}
          help={onlineId(batch.deviceId) ? "" : t("batches.run.otherPhone")}
        />
        <ModelField value={model} isTask={isTask} onChoose={(name) => (pickedModel.value = name)} />
        <SecretFields flow={flow} typed={secrets} />
      </div>
      {counts.doubtful > 0 && (
        <div onClick={ignoreScripts}>
          <Checkbox
            label={t("batch.retryDoubtful", { count: countText(counts.doubtful) })}
            help={t("batch.retryDoubtfulHelp")}
            state={withDoubtful}
          />
        </div>
      )}
      <Alert error={refused.value?.error ?? null} />
      <div class="button-row">
        {(refused.value?.error ?? halt)?.messageKey === "batch.flowChanged" ? (
          <button
            type="button"
            class="primary"
            disabled={!canStart}
            onClick={byPerson(() => resume(refused.value?.retry, true))}
          >
            {t("batch.acceptChange")}
          </button>
        ) : (
          status !== "finished" && (
            <Button
              icon="play"
              label={t("session.resume")}
              class="primary"
              disabled={!canStart}
              onClick={byPerson(() => resume(undefined))}
            />
          )
        )}
        {unsuccessful > 0 && (
          <button
            type="button"
            disabled={!canStart || toRetry === 0}
            onClick={byPerson(() => resume(withDoubtful.value ? "all" : "safe"))}
          >
            {t("batch.retry", { count: countText(toRetry) })}
          </button>
        )}
      </div>
    </div>
  );
}
