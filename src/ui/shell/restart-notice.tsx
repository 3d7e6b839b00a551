import type { JSX } from "preact";
import { Icon } from "../components/icon.tsx";
import { engineError } from "../engine.ts";
import { engineRestarted } from "../state/follow-engine.ts";
import { t } from "../i18n/text.ts";

export function RestartNotice(): JSX.Element | null {
  if (!engineRestarted.value || engineError.value) return null;
  return (
    <p class="callout restart-notice" data-tone="warning" role="alert">
      <Icon name="warning" />
      <span>{t("recovery.restarted")}</span>
      <button type="button" class="link" onClick={() => (engineRestarted.value = false)}>
        {t("common.dismiss")}
      </button>
    </p>
  );
}
