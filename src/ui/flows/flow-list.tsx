import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Result, TaplineError } from "../../core/messages/errors.ts";
import type { FlowSummary } from "../../core/records/flow-records.ts";
import { Alert } from "../components/alert.tsx";
import { Empty, Loading } from "../components/empty.tsx";
import { DropZone, FileButton } from "../components/files.tsx";
import { Icon } from "../components/icon.tsx";
import { call } from "../engine.ts";
import { navigate, pageLink } from "../state/route.ts";
import { errorText, t } from "../text/text.ts";
import { dateText } from "../text/time.ts";
import { hasUnsavedChanges } from "./drafts.ts";
import { ExampleList } from "./example-list.tsx";
import { tf } from "./text.ts";

export function FlowList(): JSX.Element {
  const flows = useSignal<Result<FlowSummary[]> | null>(null);
  const refusals = useSignal<{ file: string; error: TaplineError }[]>([]);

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
    <DropZone frame="main" class="page flows" hint={tf("list.drop")} onFiles={importFiles}>
      <header class="page-header">
        <div>
          <h1>{tf("list.title")}</h1>
          <p>{tf("list.lead")}</p>
        </div>
        <div class="button-row">
          <FileButton accept=".yaml,.yml" multiple inputLabel={tf("list.file")} onFiles={importFiles}>
            {tf("list.import")}
          </FileButton>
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
    </DropZone>
  );
}

function Rows({ flows }: { flows: Result<FlowSummary[]> | null }): JSX.Element {
  if (flows?.ok === false) return <Alert error={flows.error} />;
  if (flows?.value.length) {
    return (
      <ul class="card rows flow-rows" aria-label={tf("list.label")}>
        {flows.value.map((flow) => (
          <Row key={flow.flowId} flow={flow} />
        ))}
      </ul>
    );
  }
  return flows ? <Empty icon="steps" title={tf("list.empty")} help={tf("list.emptyHelp")} /> : <Loading />;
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
