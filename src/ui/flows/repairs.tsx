import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { TaplineError } from "../../core/messages/errors.ts";
import type { Repair } from "../../core/records/flow-records.ts";
import { Alert } from "../components/alert.tsx";
import { byPerson } from "../components/trusted.ts";
import { call } from "../engine.ts";
import { rereadSession } from "../state/sessions.ts";
import { stepNumber } from "./step-number.ts";
import { t } from "../i18n/text.ts";

export function Repairs({ sessionId, repairs }: { sessionId: string; repairs: Repair[] }): JSX.Element {
  const saving = useSignal(false);
  const error = useSignal<TaplineError | null>(null);
  const savable = repairs.filter(({ saved, flowId }) => !saved && flowId !== null);

  async function save(): Promise<void> {
    saving.value = true;
    const result = await call("save_repairs", { sessionId });
    error.value = result.ok ? null : result.error;
    await rereadSession(sessionId);
    saving.value = false;
  }

  return (
    <section class="stack" aria-label={t("repair.title")}>
      <div>
        <h3>{t("repair.title")}</h3>
        <small>{t("repair.lead")}</small>
      </div>
      {repairs.map((repair, index) => (
        <Change key={index} repair={repair} />
      ))}
      <Alert error={error.value} />
      {savable.length > 0 && (
        <div class="button-row">
          <button type="button" class="primary" disabled={saving.value} onClick={byPerson(save)}>
            {t(savable.length === 1 ? "repair.saveOne" : "repair.saveAll")}
          </button>
        </div>
      )}
    </section>
  );
}

function Change({ repair: { flowId, flow, path, was, becomes, saved } }: { repair: Repair }): JSX.Element {
  return (
    <>
      <p class="button-row" aria-live="polite">
        <span>{t("repair.place", { number: stepNumber(path), flow })}</span>
        {saved && (
          <span class="badge" data-tone="good">
            {t("repair.saved")}
          </span>
        )}
      </p>
      <div class="flow-pair">
        <figure data-tone="bad">
          <figcaption>{t("repair.was")}</figcaption>
          <pre>{was.trimEnd()}</pre>
        </figure>
        <figure data-tone="good">
          <figcaption>{t("repair.becomes")}</figcaption>
          <pre>{becomes.trimEnd()}</pre>
        </figure>
      </div>
      {flowId === null && <small>{t("repair.noFlow")}</small>}
    </>
  );
}
