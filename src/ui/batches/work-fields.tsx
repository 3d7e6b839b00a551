import type { JSX } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { Alert } from "../components/alert.tsx";
import { Select } from "../components/select.tsx";
import { useResult } from "../components/use-result.ts";
import { call } from "../engine.ts";
import { pageLink } from "../state/route.ts";
import { ColumnsField } from "../task/columns-field.tsx";
import { listText } from "../i18n/list-text.ts";
import { app, chosenFlow, columnChoices, flowId, kind, previewed, resultColumns, task } from "./form.ts";
import { flows } from "./state.ts";
import { t } from "../i18n/text.ts";

const kinds = [
  ["flow", "batches.new.kindFlow"],
  ["task", "batches.new.kindTask"],
] as const;

export function WorkFields({ deviceId }: { deviceId: string }): JSX.Element {
  const name = useId();
  return (
    <>
      <div class="batch-kinds" role="radiogroup" aria-label={t("batches.new.work")}>
        {kinds.map(([value, label]) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              checked={kind.value === value}
              onChange={() => (kind.value = value)}
            />
            {t(label)}
          </label>
        ))}
      </div>
      {kind.value === "flow" ? (
        <FlowField />
      ) : (
        <>
          <AppField deviceId={deviceId} />
          <TaskField />
          <ColumnsField text={resultColumns} />
        </>
      )}
    </>
  );
}

function FlowField(): JSX.Element {
  const names = new Map(flows.value?.map((flow) => [flow.flowId, flow.name]));
  if (names.size === 0) {
    return (
      <small>
        {t("batches.new.noFlows")} <a href={pageLink("flows")}>{t("batches.new.toFlows")}</a>
      </small>
    );
  }
  const flow = chosenFlow.value;
  const plain = flow?.parameters.filter(({ secret }) => !secret).map(({ name }) => name) ?? [];
  return (
    <Select
      label={t("session.flow")}
      value={flow?.flowId ?? ""}
      options={[...(flow ? [] : [""]), ...names.keys()]}
      textOf={(id) => names.get(id) ?? t("batches.new.chooseFlow")}
      onChoose={(id) => {
        flowId.value = id;
        columnChoices.value = {};
      }}
      help={plain.length > 0 ? t("batches.new.fills", { names: listText(plain) }) : ""}
    />
  );
}

function AppField({ deviceId }: { deviceId: string }): JSX.Element {
  const listed = useResult(deviceId, async () =>
    deviceId ? call("apps", { deviceId }) : { ok: true, value: [] },
  );
  useEffect(() => {
    if (deviceId && listed?.ok && !listed.value.some((each) => each.package === app.value)) app.value = "";
  }, [listed]);
  if (listed?.ok === false) return <Alert error={listed.error} />;
  const labels = new Map(listed?.value.map((each) => [each.package, `${each.label} (${each.package})`]));
  const value = labels.has(app.value) ? app.value : "";
  return (
    <Select
      label={t("batches.new.app")}
      value={value}
      options={[...(value ? [] : [""]), ...labels.keys()]}
      textOf={(name) => labels.get(name) ?? t("batches.new.chooseApp")}
      onChoose={(name) => (app.value = name)}
      help={deviceId ? "" : t("batches.new.appNeedsPhone")}
    />
  );
}

function TaskField(): JSX.Element {
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const columns = previewed.value?.columns ?? [];

  function insert(column: string): void {
    const element = field.current;
    if (!element) return;
    element.setRangeText(`\${${column}}`, element.selectionStart, element.selectionEnd, "end");
    task.value = element.value;
    element.focus();
  }

  return (
    <div class="field">
      <label for={id}>{t("task.label")}</label>
      <textarea
        id={id}
        ref={field}
        maxLength={8000}
        placeholder={t("batches.new.taskExample", { placeholder: `\${${columns[0] ?? "Value"}}` })}
        value={task.value}
        onInput={({ currentTarget }) => (task.value = currentTarget.value)}
      />
      <div class="button-row batch-columns" role="group" aria-labelledby={`${id}-insert`}>
        <small id={`${id}-insert`}>
          {t(columns.length > 0 ? "batches.new.insert" : "batches.new.insertLater")}
        </small>
        {columns.map((column) => (
          <button key={column} type="button" class="small" onClick={() => insert(column)}>
            <span class="one-line">{column}</span>
          </button>
        ))}
      </div>
    </div>
  );
}
