import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { FlowOutline } from "../../core/records/flow-records.ts";
import type { FlowEdit, FlowStep, StepPath } from "../../core/flow.ts";
import { Button, IconButton } from "../components/button.tsx";
import { Icon, type IconName } from "../components/icon.tsx";
import { Screenshot } from "../steps/screenshot.tsx";
import type { FlowEditor } from "./editor.ts";
import { StepForm } from "./step-form.tsx";
import { stepSentence } from "../flows/step-sentence.ts";
import { stepNumber } from "../flows/step-number.ts";
import { t } from "../i18n/text.ts";

type Control = "edit" | "up" | "down" | "insert" | "remove";

interface Shared {
  editor: FlowEditor;
  outline: FlowOutline;
  /** Gives the focus to a step's control, once the list has been drawn again. */
  focusOn: (path: StepPath, control: Control) => void;
}

export function StepList({ editor, outline }: Omit<Shared, "focusOn">): JSX.Element {
  const section = useRef<HTMLElement>(null);
  const wanted = useSignal<{ path: StepPath; control: Control } | null>(null);
  const focusOn: Shared["focusOn"] = (path, control) => (wanted.value = { path, control });

  useLayoutEffect(() => {
    if (!wanted.value) return;
    const { path, control } = wanted.value;
    const find = (selector: string): HTMLElement | null | undefined =>
      section.current?.querySelector(selector);
    const row = `[data-path="${path.join(".")}"]`;
    (find(`${row} [name="${control}"]:enabled`) ?? find(`${row} button`) ?? find(":scope > button"))?.focus();
  }, [wanted.value]);

  return (
    <section ref={section} class="flow-steps">
      <Steps editor={editor} outline={outline} focusOn={focusOn} steps={outline.steps} parent={[]} />
      <Button
        icon="add"
        label={t("steps.add")}
        class="small"
        disabled={editor.stepEdit.value !== null}
        onClick={() => beginStep(editor, outline, [outline.steps.length])}
      />
      <small>{t("steps.help")}</small>
    </section>
  );
}

function Steps({ steps, parent, ...shared }: Shared & { steps: FlowStep[]; parent: StepPath }): JSX.Element {
  const { editor, outline, focusOn } = shared;
  const open = editor.stepEdit.value;
  const rows = steps.map((step, index) => (
    <li key={index}>
      <StepRow {...shared} step={step} path={[...parent, index]} isLast={index === steps.length - 1} />
      {"commands" in step && <Steps {...shared} steps={step.commands} parent={[...parent, index]} />}
    </li>
  ));
  if (open?.path.slice(0, -1).join() === parent.join()) {
    const replaces = open.kind === "replace";
    const isRecorded = replaces && Boolean(outline.details[open.path.join(".")]?.picture);
    const form = (
      <li key="form">
        <StepForm
          editor={editor}
          edit={open}
          templates={outline.templates}
          isRecorded={isRecorded}
          onClose={() => focusOn(open.path, "edit")}
        />
      </li>
    );
    rows.splice(open.path.at(-1) ?? 0, replaces ? 1 : 0, form);
  }
  return <ol aria-label={parent.length === 0 ? t("steps.list") : undefined}>{rows}</ol>;
}

function StepRow(props: Shared & { step: FlowStep; path: StepPath; isLast: boolean }): JSX.Element {
  const { editor, outline, focusOn, step, path, isLast } = props;
  const { yaml = "", description, picture, typesOwnText } = outline.details[path.join(".")] ?? {};
  const number = stepNumber(path);
  const index = path.at(-1) ?? 0;
  const beside = (by: number): StepPath => path.with(-1, index + by);
  const isLocked = editor.stepEdit.value !== null;

  async function change(edit: FlowEdit, thenAt: StepPath, control: Control): Promise<void> {
    if (await editor.edit(edit)) focusOn(thenAt, control);
  }

  function move(by: -1 | 1): void {
    if (by < 0 ? index > 0 : !isLast)
      void change({ kind: "move", path, by }, beside(by), by < 0 ? "up" : "down");
  }

  const button = (control: Control, icon: IconName, act: () => unknown, disabled = false): JSX.Element => (
    <IconButton
      class="quiet small"
      name={control}
      icon={icon}
      label={t(`steps.${control}`, { number })}
      disabled={disabled || isLocked}
      onClick={act}
    />
  );

  return (
    <div
      class="flow-step"
      data-path={path.join(".")}
      onKeyDown={(event) => {
        if (!event.altKey || (event.key !== "ArrowUp" && event.key !== "ArrowDown")) return;
        event.preventDefault();
        move(event.key === "ArrowUp" ? -1 : 1);
      }}
    >
      <span class="step-number">{number}</span>
      {picture && <Screenshot observationId={picture} alt={t("steps.picture", { number })} />}
      <p>
        <span>{description && stepSentence(description)}</span>
        {(step.label ?? step.optional) && (
          <span class="facts">
            {step.label && <span>{step.label}</span>}
            {step.optional && <span>{t("steps.optional")}</span>}
          </span>
        )}
        {typesOwnText && (
          <small class="flow-step-warning">
            <Icon name="warning" />
            {t("steps.ownText")}
          </small>
        )}
      </p>
      <div class="flow-step-controls">
        {button("edit", "rename", () => editor.setStepEdit({ kind: "replace", path, yaml: yaml.trimEnd() }))}
        {button("up", "up", () => move(-1), index === 0)}
        {button("down", "down", () => move(1), isLast)}
        {button("insert", "add", () => beginStep(editor, outline, beside(1)))}
        {button("remove", "delete", () => change({ kind: "remove", path }, beside(isLast ? -1 : 0), "edit"))}
      </div>
    </div>
  );
}

function beginStep(editor: FlowEditor, { templates }: FlowOutline, path: StepPath): void {
  editor.setStepEdit({ kind: "insert", path, yaml: templates[0]?.yaml ?? "" });
}
