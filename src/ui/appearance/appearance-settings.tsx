import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { Select } from "../components/select.tsx";
import { Switch } from "../components/switch.tsx";
import { t } from "../i18n/text.ts";
import { notificationState, switchNotifications } from "./notifications.ts";
import { chooseTheme, theme, themes } from "./theme.ts";

export function AppearanceSettings(): JSX.Element {
  const id = useId();
  const state = notificationState.value;
  return (
    <>
      <Select
        label={t("theme.label")}
        value={theme.value}
        options={themes}
        textOf={(name) => t(`theme.${name}`)}
        onChoose={chooseTheme}
      />
      <div class="spread">
        <div class="field">
          <span class="label" id={id}>
            {t("notifications.label")}
          </span>
          <small id={`${id}-state`} aria-live="polite">
            {t(`notifications.${state}`)}
          </small>
        </div>
        <Switch
          labelledBy={id}
          checked={state === "on"}
          disabled={state === "denied" || state === "unsupported"}
          describedBy={`${id}-state`}
          onSwitch={switchNotifications}
        />
      </div>
    </>
  );
}
