import type { JSX } from "preact";
import { useEffect, useId } from "preact/hooks";
import { Alert } from "../components/alert.tsx";
import type { FlowEditor } from "../flow-editor/editor.ts";
import { FlowHeader } from "./flow-header.tsx";
import { FlowPhone } from "./flow-phone.tsx";
import { GrantsPanel } from "./grants-panel.tsx";
import { ConflictNotice, SecretNotice } from "./notices.tsx";
import { NameField, Parameters } from "../flow-editor/parameters.tsx";
import { RunPanel } from "./run-panel.tsx";
import { StepList } from "../flow-editor/step-list.tsx";
import { t } from "../i18n/text.ts";
import { YamlView } from "../flow-editor/yaml-view.tsx";

const views = ["steps", "yaml"] as const;
const checks = ["assertVisible", "assertNotVisible", "extendedWaitUntil", "copyTextFrom", "askModel"];

export function FlowView({ editor }: { editor: FlowEditor }): JSX.Element {
  const id = useId();
  const shown = editor.view.value;
  const error = editor.error.value;
  const isConflict = editor.isDeleted.value
    ? error?.code === "flow_not_found"
    : error?.messageKey === "flow.overtaken";

  useEffect(() => {
    const left = new AbortController();
    addEventListener("focus", () => void editor.refresh(), { signal: left.signal });
    addEventListener("pagehide", () => editor.keepDrafts(), { signal: left.signal });
    return () => {
      left.abort();
      editor.keepDrafts();
    };
  }, [editor]);

  // The open step's edit is applied first, because editing the YAML may change the step's position.
  async function show(view: typeof shown): Promise<void> {
    if (view === shown || (view === "yaml" && !editor.problem.value && !(await editor.applyStepEdit())))
      return;
    await editor.read();
    editor.view.value = view;
    document.getElementById(`${id}-${view}`)?.focus();
  }

  return (
    <main class="page flows">
      <FlowHeader editor={editor} />
      {!isConflict && error?.message !== editor.problem.value?.message && <Alert error={error} />}
      <ConflictNotice editor={editor} />
      <SecretNotice editor={editor} />
      <FlowPhone />
      <div class="flow-columns">
        <div class="card">
          <div
            class="tabs"
            role="tablist"
            aria-label={t("flow.views")}
            onKeyDown={({ key }) => {
              if (key === "ArrowLeft" || key === "ArrowRight")
                void show(shown === "steps" ? "yaml" : "steps");
            }}
          >
            {views.map((view) => (
              <button
                key={view}
                id={`${id}-${view}`}
                type="button"
                role="tab"
                aria-selected={view === shown}
                aria-controls={id}
                tabIndex={view === shown ? 0 : -1}
                onClick={() => void show(view)}
              >
                {t(`flow.view.${view}`)}
              </button>
            ))}
          </div>
          <div id={id} role="tabpanel" aria-labelledby={`${id}-${shown}`}>
            {shown === "yaml" ? <YamlView editor={editor} /> : <StepsView editor={editor} />}
          </div>
        </div>
        <div class="stack">
          <RunPanel editor={editor} />
          <GrantsPanel editor={editor} />
        </div>
      </div>
    </main>
  );
}

function StepsView({ editor }: { editor: FlowEditor }): JSX.Element {
  const outline = editor.outline.value;
  if (editor.problem.value || !outline) {
    return (
      <div class="empty">
        <Alert error={editor.problem.value} />
        <p>{t("yaml.blocksSteps")}</p>
        <button type="button" onClick={() => (editor.view.value = "yaml")}>
          {t("yaml.fix")}
        </button>
      </div>
    );
  }
  return (
    <>
      <div class="padded stack">
        <NameField editor={editor} name={outline.name ?? ""} />
        <Parameters editor={editor} />
        {editor.saved.value?.origin === "recorded" &&
          !checks.includes(outline.steps.at(-1)?.command ?? "") && <small>{t("steps.noEndCheck")}</small>}
      </div>
      <StepList editor={editor} outline={outline} />
    </>
  );
}
