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
import { messageText, t } from "../i18n/text.ts";
import { dateText } from "../i18n/time.ts";
import { hasUnsavedChanges } from "../flow-editor/drafts.ts";
import { ExampleList } from "./example-list.tsx";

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
    <DropZone frame="main" class="page flows" hint={t("flows.list.drop")} onFiles={importFiles}>
      <header class="page-header">
        <div>
          <h1>{t("flows.list.title")}</h1>
          <p>{t("flows.list.lead")}</p>
        </div>
        <div class="button-row">
          <FileButton accept=".yaml,.yml" multiple inputLabel={t("flows.list.file")} onFiles={importFiles}>
            {t("flows.list.import")}
          </FileButton>
          <button type="button" class="primary" onClick={() => navigate(pageLink("flows", "new"))}>
            <Icon name="add" />
            {t("flows.list.new")}
          </button>
        </div>
      </header>
      {refusals.value.map(({ file, error }, index) => (
        <Alert
          key={index}
          error={error}
          text={t("flows.list.notImported", { file, error: messageText(error) })}
        />
      ))}
      {hasUnsavedChanges("new") && (
        <p class="callout" data-tone="active">
          <Icon name="rename" />
          <span>
            {t("flows.list.draft")} <a href={pageLink("flows", "new")}>{t("flows.list.openDraft")}</a>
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
      <ul class="card rows flow-rows" aria-label={t("flows.list.label")}>
        {flows.value.map((flow) => (
          <Row key={flow.flowId} flow={flow} />
        ))}
      </ul>
    );
  }
  return flows ? (
    <Empty icon="steps" title={t("flows.list.empty")} help={t("flows.list.emptyHelp")} />
  ) : (
    <Loading />
  );
}

function Row({ flow }: { flow: FlowSummary }): JSX.Element {
  const { flowId, name, appId, stepCount, origin, grants, updatedAt } = flow;
  const names = [
    ...grants.classes.map((each) => t(`effect.${each}`)),
    ...grants.permissions.map((each) => t(`permission.${each}`)),
  ].join(", ");
  return (
    <li>
      <a href={pageLink("flows", flowId)}>
        <div>
          <strong>{name}</strong>
          <span class="facts">
            {appId && <span>{appId}</span>}
            <span>
              {stepCount === 1 ? t("flows.list.oneStep") : t("flows.list.steps", { count: stepCount })}
            </span>
            <span>{t(`flows.origin.${origin}`)}</span>
            <span>{dateText(updatedAt)}</span>
          </span>
        </div>
        {hasUnsavedChanges(flowId) && (
          <span class="badge" data-tone="active">
            {t("flow.unsaved")}
          </span>
        )}
        <span class="badge" data-tone={names ? "warning" : "neutral"}>
          {names ? t("flows.list.grants", { names }) : t("flows.list.noGrants")}
        </span>
      </a>
    </li>
  );
}
