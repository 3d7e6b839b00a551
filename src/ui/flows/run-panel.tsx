import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { FlowParameter } from "../../core/flow.ts";
import { Alert } from "../components/alert.tsx";
import { Card } from "../components/card.tsx";
import { Checkbox } from "../components/checkbox.tsx";
import { Field } from "../components/field.tsx";
import { Icon } from "../components/icon.tsx";
import { byPerson, submitByPerson } from "../components/trusted.ts";
import { RunPhones } from "../phone/phone-choice.tsx";
import { canStartOnChosen, StartBlockers } from "../phone/start-blockers.tsx";
import { chosenPhones } from "../state/phones.ts";
import { pageLink } from "../state/route.ts";
import { t } from "../i18n/text.ts";
import type { FlowEditor } from "../flow-editor/editor.ts";
import { ModelChoice } from "./model-choice.tsx";
import { RunForm } from "./run-form.ts";

export function RunPanel({ editor }: { editor: FlowEditor }): JSX.Element {
  const form = useMemo(() => new RunForm(editor), [editor]);

  const saved = editor.saved.value;
  const parameters = editor.runParameters.value;
  const deviceIds = chosenPhones.value.map(({ deviceId }) => deviceId);

  const canStart = canStartOnChosen() && !form.starting.value && !editor.problem.value;

  return (
    <Card title={t("flows.run.title")}>
      <RunPhones needsPhone={t("flows.run.needsPhone")} />
      {deviceIds.length > 1 && <small>{t("flows.run.sideBySide")}</small>}

      <form class="stack" onSubmit={(event) => event.preventDefault()}>
        {parameters.map((parameter) => (
          <ValueField
            key={`${parameter.name} ${String(parameter.secret)}`}
            parameter={parameter}
            text={form.field(parameter)}
            isHeld={saved?.enteredSecrets.includes(parameter.name) ?? false}
          />
        ))}
        {/* A batch and a resumed session need them too. */}
        {parameters.some((parameter) => parameter.secret && form.field(parameter).value) && (
          <button type="button" class="small" onClick={byPerson(() => form.prepare())}>
            {t("flows.run.holdSecrets")}
          </button>
        )}
        <ModelChoice
          model={form.model}
          isNeeded={Object.values(editor.outline.value?.details ?? {}).some(({ needsModel }) => needsModel)}
        />
        <Checkbox label={t("policy.everyStep")} state={form.askEveryStep} />
        <Alert error={form.error.value} />
        <button class="primary" disabled={!canStart} onClick={submitByPerson(() => form.start(deviceIds))}>
          <Icon name="play" />
          {t(saved && !editor.isChanged.value ? "flows.run.start" : "flows.run.saveAndStart")}
        </button>
      </form>
      <StartBlockers isStarting={form.starting.value} />
      {saved && (
        <a class="flow-batch" href={pageLink("batches", "new", saved.flowId)}>
          {t("flows.run.batch")}
        </a>
      )}
    </Card>
  );
}

interface ValueProps {
  parameter: FlowParameter;
  text: { value: string };
  isHeld: boolean;
}

function ValueField({ parameter: { name, fallback, secret }, text, isHeld }: ValueProps): JSX.Element {
  if (!secret)
    return (
      <Field label={name} text={text} placeholder={fallback ?? undefined} required={fallback === null} />
    );
  return (
    <Field
      label={name}
      text={text}
      secret
      required={!isHeld}
      placeholder={isHeld ? t("flows.run.secretHeld") : undefined}
      help={t("flows.run.secretHelp")}
    />
  );
}
