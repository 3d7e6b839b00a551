import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { StorageUse } from "../../core/records/archive.ts";
import { Alert } from "../components/alert.tsx";
import { Badge } from "../components/badge.tsx";
import { Callout } from "../components/callout.tsx";
import { Spinner } from "../components/icon.tsx";
import { bytesText } from "../i18n/amounts.ts";
import { t } from "../i18n/text.ts";
import { CountList } from "./count-list.tsx";
import { Row } from "./row.tsx";
import { loadStorageUse, storageUse } from "./storage-use.ts";

const nearlyFullShare = 0.9;

export function StorageRows(): JSX.Element {
  useEffect(() => void loadStorageUse(), []);
  const result = storageUse.value;
  if (!result?.ok)
    return (
      <Row title={t("data.use.title")} help={t("data.use.help")} controls={!result && <Spinner />}>
        <Alert error={result?.error ?? null} />
      </Row>
    );
  return (
    <>
      <SpaceUsed {...result.value} />
      <Persistence persisted={result.value.persisted} />
    </>
  );
}

function SpaceUsed({ usedBytes, quotaBytes, counts }: StorageUse): JSX.Element {
  const estimate = usedBytes === null || !quotaBytes ? null : { used: usedBytes, quota: quotaBytes };
  const share = estimate ? Math.min(1, estimate.used / estimate.quota) : 0;
  return (
    <Row
      title={t("data.use.title")}
      help={t(estimate ? "data.use.help" : "data.use.unknown")}
      controls={
        estimate && (
          <strong>
            {t("data.use.amount", { used: bytesText(estimate.used), quota: bytesText(estimate.quota) })}
          </strong>
        )
      }
    >
      {estimate && (
        <div class="settings-meter" data-tone={share < nearlyFullShare ? "active" : "warning"}>
          <div style={{ width: `${share * 100}%` }} />
        </div>
      )}
      {share >= nearlyFullShare && <Callout tone="warning" text={t("data.use.nearlyFull")} />}
      <CountList counts={counts} />
    </Row>
  );
}

function Persistence({ persisted }: { persisted: boolean }): JSX.Element {
  const wasRefused = useSignal(false);
  // An insecure origin has no storage manager.
  const { storage } = navigator as Partial<Navigator>;

  // Only a page may ask, so the engine cannot.
  async function ask(): Promise<void> {
    wasRefused.value = !(await storage?.persist().catch(() => false));
    await loadStorageUse();
  }

  const state = persisted ? "granted" : !storage ? "missing" : wasRefused.value ? "refused" : "unasked";
  return (
    <Row
      title={t("persist.title")}
      help={<p aria-live="polite">{t(`persist.${state}`)}</p>}
      controls={
        persisted ? (
          <Badge tone="good" text={t("persist.on")} />
        ) : (
          storage && (
            <button type="button" onClick={() => void ask()}>
              {t("persist.ask")}
            </button>
          )
        )
      }
    />
  );
}
