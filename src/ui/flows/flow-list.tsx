import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Result, TaplineError } from "../../core/errors.ts";
import type { FlowSummary } from "../../core/flow-records.ts";
import { Alert } from "../components/alert.tsx";
import { Icon, Spinner } from "../components/icon.tsx";
import { call } from "../engine.ts";
import { navigate, pageLink } from "../state/route.ts";
import { errorText, t } from "../text/text.ts";
import { dateText } from "../text/time.ts";
import { hasUnsavedChanges } from "./editor.ts";
import { ExampleList } from "./example-list.tsx";
import { tf } from "./text.ts";

export function FlowList(): JSX.Element {
  const flows = useSignal<Result<FlowSummary[]> | null>(null);
  const refusals = useSignal<{ file: string; error: TaplineError }[]>([]);
  const hovering = useSignal(false);
  const chooser = useRef<HTMLInputElement>(null);

  async function load(): Promise<void> {
    flows.value = await call("list_flows", {});
  }

  async function importFiles(files: File[]): Promise<void> {
    refusals.value = [];
    for (const file of files) {
      const result = await call("import_flow", { file });
      if (!result.ok) refusals.value = [...refusals.value, { file: file.name, error: result.error }];
      else if (files.length === 1) navigate(pageLink("flows", result.value.flowId));
    }
    await load();
  }

  useEffect(() => void load(), []);

  return (
    <main
      class="page flows"
      onDragOver={(event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        hovering.value = true;
      }}
      onDragLeave={() => (hovering.value = false)}
      onDrop={(event) => {
        event.preventDefault();
        hovering.value = false;
        void importFiles([...(event.dataTransfer?.files ?? [])]);
      }}
    >
      <header class="page-header">
        <div>
          <h1>{tf("list.title")}</h1>
          <p>{tf("list.lead")}</p>
        </div>
        <div class="button-row">
          <button type="button" onClick={() => chooser.current?.click()}>
            {tf("list.import")}
          </button>
          <input
            ref={chooser}
            type="file"
            accept=".yaml,.yml"
            aria-label={tf("list.file")}
            multiple
            hidden
            onChange={({ currentTarget }) => {
              void importFiles([...(currentTarget.files ?? [])]);
              currentTarget.value = ""; // Or choosing the same file again would be no change.
            }}
          />
          <button type="button" class="primary" onClick={() => navigate(pageLink("flows", "new"))}>
            <Icon name="add" />
            {tf("list.new")}
          </button>
        </div>
      </header>
      {refusals.value.map(({ file, error }, index) => (
        <Alert key={index} error={error} text={tf("list.notImported", { file, error: errorText(error) })} />
      ))}
      {hasUnsavedChanges("new") && (
        <p class="callout" data-tone="active">
          <Icon name="rename" />
          <span>
            {tf("list.draft")} <a href={pageLink("flows", "new")}>{tf("list.openDraft")}</a>
          </span>
        </p>
      )}
      <Rows flows={flows.value} />
      <ExampleList />
      {hovering.value && <p class="flow-drop">{tf("list.drop")}</p>}
    </main>
  );
}

function Rows({ flows }: { flows: Result<FlowSummary[]> | null }): JSX.Element {
  if (flows?.ok === false) return <Alert error={flows.error} />;
  if (flows?.value.length) {
    return (
      <ul class="flow-card flow-rows" aria-label={tf("list.label")}>
        {flows.value.map((flow) => (
          <Row key={flow.flowId} flow={flow} />
        ))}
      </ul>
    );
  }
  return (
    <div class="flow-card">
      <div class="empty">
        {flows ? (
          <>
            <Icon name="steps" />
            <h2>{tf("list.empty")}</h2>
            <p>{tf("list.emptyHelp")}</p>
          </>
        ) : (
          <Spinner />
        )}
      </div>
    </div>
  );
}

function Row({ flow }: { flow: FlowSummary }): JSX.Element {
  const { flowId, name, appId, stepCount, origin, grants, updatedAt } = flow;
  const names = [
    ...grants.classes.map((each) => t(`effect.${each}`)),
    ...grants.permissions.map((each) => tf(`permission.${each}`)),
  ].join(", ");
  return (
    <li>
      <a href={pageLink("flows", flowId)}>
        <div>
          <strong>{name}</strong>
          <span class="facts">
            {appId && <span>{appId}</span>}
            <span>{stepCount === 1 ? tf("list.oneStep") : tf("list.steps", { count: stepCount })}</span>
            <span>{tf(`origin.${origin}`)}</span>
            <span>{dateText(updatedAt)}</span>
          </span>
        </div>
        {hasUnsavedChanges(flowId) && (
          <span class="badge" data-tone="active">
            {tf("flow.unsaved")}
          </span>
        )}
        <span class="badge" data-tone={names ? "warning" : "neutral"}>
          {names ? tf("list.grants", { names }) : tf("list.noGrants")}
        </span>
      </a>
    </li>
  );
}
