import type { JSX } from "preact";
import { Alert } from "../components/alert.tsx";
import { Callout } from "../components/callout.tsx";
import { Spinner } from "../components/icon.tsx";
import { Switch } from "../components/switch.tsx";
import { useCall } from "../components/use-result.ts";
import { t } from "../i18n/text.ts";
import { hasWebMcp, switchTools, toolError, toolState } from "./tool-switch.ts";

export function ToolsCard(): JSX.Element {
  const state = toolState.value;
  return (
    <section class="agents-card card padded stack" aria-labelledby="tools-title">
      <div class="spread">
        <div>
          <h2 id="tools-title">{t("tools.title")}</h2>
          <p class="agents-note" id="tools-lead">
            {t("tools.lead")}
          </p>
        </div>
        <Switch
          checked={state !== "off"}
          disabled={!hasWebMcp}
          labelledBy="tools-title"
          describedBy="tools-lead"
          onSwitch={switchTools}
        />
      </div>
      {hasWebMcp ? (
        <p class="dotted" data-tone={state === "on" ? "good" : "neutral"} role="status">
          {t(`tools.${state}`)}
        </p>
      ) : (
        <Callout tone="neutral" text={t("tools.missing")} />
      )}
      <Alert error={toolError.value} />
      <ToolNames />
    </section>
  );
}

function ToolNames(): JSX.Element {
  const tools = useCall("describe_tools", {});
  if (!tools) return <Spinner />;
  if (!tools.ok) return <Alert error={tools.error} />;
  return (
    <ul class="chips" aria-label={t("tools.list")}>
      {tools.value.map(({ name }) => (
        <li key={name}>{name}</li>
      ))}
    </ul>
  );
}
