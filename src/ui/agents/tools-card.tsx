import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Result } from "../../core/messages/errors.ts";
import type { ToolDefinition } from "../../engine/tools/tools.ts";
import { Alert } from "../components/alert.tsx";
import { Icon, Spinner } from "../components/icon.tsx";
import { Switch } from "../components/switch.tsx";
import { call } from "../engine.ts";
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
        <p class="callout" data-tone="neutral">
          <Icon name="info" />
          <span>{t("tools.missing")}</span>
        </p>
      )}
      <Alert error={toolError.value} />
      <ToolNames />
    </section>
  );
}

function ToolNames(): JSX.Element {
  const tools = useSignal<Result<ToolDefinition[]> | null>(null);
  useEffect(() => void call("describe_tools", {}).then((result) => (tools.value = result)), [tools]);
  if (!tools.value) return <Spinner />;
  if (!tools.value.ok) return <Alert error={tools.value.error} />;
  return (
    <ul class="chips" aria-label={t("tools.list")}>
      {tools.value.value.map(({ name }) => (
        <li key={name}>{name}</li>
      ))}
    </ul>
  );
}
