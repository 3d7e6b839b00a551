import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { ElementSelector } from "../../core/inspector.ts";
import { Alert } from "../components/alert.tsx";
import { Button } from "../components/button.tsx";
import { blankFlow, openFlow } from "../flow-editor/open-flow.ts";
import { t } from "../i18n/text.ts";
import { page, pageLink } from "../state/route.ts";

const commands = ["tapOn", "assertVisible"] as const;

/** Adds a step to the end of the open flow's draft. With no flow open, the first step begins one. */
export function AddStep(props: { steps: ElementSelector["steps"]; canAdd: boolean }): JSX.Element {
  const { steps, canAdd } = props;
  const editor = openFlow.value;
  const last = useSignal<{ yaml: string; number: number | undefined } | null>(null);
  const outcome = last.value && Object.values(steps).includes(last.value.yaml) ? last.value : null;

  async function add(yaml: string): Promise<void> {
    openFlow.value ??= blankFlow();
    last.value = { yaml, number: await openFlow.value.append(yaml) };
  }

  return (
    <>
      <div class="button-row">
        {commands.map((command) => (
          <Button
            key={command}
            class="small"
            icon="add"
            label={t(`inspector.add.${command}`)}
            // A disabled button would lose the focus each time the screen changes.
            aria-disabled={!canAdd}
            onClick={() => canAdd && void add(steps[command])}
          />
        ))}
      </div>
      <small>
        <span aria-live="polite">
          {outcome?.number !== undefined
            ? t("inspector.added", { number: outcome.number })
            : t(editor ? "inspector.addsToOpen" : "inspector.addsToNew")}
        </span>{" "}
        {editor && page.value !== "flows" && (
          <a href={pageLink("flows", editor.place)}>
            {t("inspector.openFlow", { name: editor.outline.value?.name ?? t("flow.unnamed") })}
          </a>
        )}
      </small>
      {outcome && outcome.number === undefined && <Alert error={editor?.error.value ?? null} />}
    </>
  );
}
