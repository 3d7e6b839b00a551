import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { followSettings } from "../settings/saved-settings.ts";
import { pageLink } from "../state/route.ts";
import { t } from "../i18n/text.ts";

/** Links to the other limits. While it is shown, the task form's own two follow the saved settings. */
export function PhoneSettings(): JSX.Element {
  useEffect(followSettings, []);
  return (
    <small>
      <a href={pageLink("settings", "budgets")}>{t("limits.title")}</a>
    </small>
  );
}
