import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { call } from "../engine.ts";
import { navigate, pageLink } from "../state/route.ts";
import { sessionError, shownSteps } from "../state/sessions.ts";
import { t } from "../i18n/text.ts";

export function SaveAsFlow({ sessionId }: { sessionId: string }): JSX.Element | null {
  const saving = useSignal(false);

  async function save(): Promise<void> {
    saving.value = true;
    const result = await call("record_flow", { sessionId });
    saving.value = false;
    if (result.ok) navigate(pageLink("flows", result.value.flowId));
    else sessionError.value = result.error;
  }

  if (!shownSteps.value?.length) return null;
  return (
    <button type="button" class="small" disabled={saving.value} onClick={() => void save()}>
      {t("session.saveAsFlow")}
    </button>
  );
}
