import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { maxSeed, type EvalReport, type TaskKind } from "../../core/eval.ts";
import type { Endpoint } from "../../core/records/profile.ts";
import { Alert } from "../components/alert.tsx";
import { Button } from "../components/button.tsx";
import { TitledDialog } from "../components/dialog.tsx";
import { Field } from "../components/field.tsx";
import { Spinner } from "../components/icon.tsx";
import { Select } from "../components/select.tsx";
import { byPerson } from "../components/trusted.ts";
import { hostOf } from "../models/disclosure.ts";
import { overlay } from "../state/overlay.ts";
import "./eval.css";
import { messageText, t } from "../i18n/text.ts";
import { form } from "../models/editor.ts";
import { EvalResults } from "./eval-results.tsx";
import { evalError, evalReport, isRunning, loadEval, startEval, stopEval, suiteTasks } from "./eval-state.ts";

interface Props {
  model: Endpoint;
  savedAs: string | undefined;
}

export function openEvalDialog(model: Endpoint, savedAs = form.value.savedAs): void {
  const openedAt = location.hash;
  function close(): void {
    overlay.value = null;
  }
  /** Back from a task's steps leads to the results again. */
  function leave(link: string): void {
    close();
    location.hash = link;
    const away = new AbortController();
    const onMove = (): void => {
      if (location.hash.startsWith(link)) return;
      away.abort();
      if (location.hash === openedAt) openEvalDialog(model, savedAs);
    };
    addEventListener("hashchange", onMove, { signal: away.signal });
  }
  overlay.value = <EvalDialog model={model} savedAs={savedAs} onClose={close} onLeave={leave} />;
  void loadEval();
}

function EvalDialog(props: Props & { onClose: () => void; onLeave: (link: string) => void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const report = evalReport.value;
  // The dialog stays open while the suite runs, so that paid requests never go on unseen.
  const onClose = (): void => (isRunning.value ? dialog.current?.showModal() : props.onClose());
  return (
    <TitledDialog
      title={t("modelEval.open")}
      closable={!isRunning.value}
      dialogRef={dialog}
      class="eval-dialog"
      onClose={onClose}
    >
      <div class="stack" hidden={isRunning.value}>
        <Setup {...props} />
      </div>
      {report && isRunning.value && <Progress report={report} />}
      <Alert error={evalError.value} />
      {report?.error && (
        <Alert error={report.error} text={t("eval.failed", { cause: messageText(report.error) })} />
      )}
      {report && <EvalResults report={report} onOpen={props.onLeave} />}
    </TitledDialog>
  );
}

function Setup({ model, savedAs }: Props): JSX.Element {
  const kind = useSignal<TaskKind | "">("");
  const seed = useSignal("");
  const problem = useSignal<Error | undefined>(undefined);
  const tasks = suiteTasks.value ?? [];
  const chosen = tasks.filter((task) => kind.value === "" || task.kind === kind.value);
  const count = chosen.length;
  const steps = Math.max(...chosen.map(({ maxSteps }) => maxSteps));
  const kinds = [...new Set(tasks.map((task) => task.kind))];
  const endpoint = hostOf(model.baseUrl) || model.baseUrl;

  function start(): void {
    const typed = seed.value.trim();
    const isValid = /^\d*$/.test(typed) && Number(typed) <= maxSeed;
    problem.value = isValid ? undefined : new Error(t("eval.badSeed", { max: maxSeed }));
    if (!isValid) return;
    const only = kind.value ? [kind.value] : undefined;
    void startEval({ model, savedAs, only, seed: typed ? Number(typed) : undefined });
  }

  return (
    <>
      <p>{t("eval.lead", { model: model.model })}</p>
      <div class="eval-choice">
        <Select
          label={t("eval.tasks")}
          value={kind.value}
          options={["", ...kinds]}
          textOf={(name) => (name ? t(`eval.kind.${name}`) : t("eval.allKinds"))}
          onChoose={(name) => (kind.value = name)}
        />
        <Field
          label={t("eval.seed")}
          text={seed}
          placeholder={t("eval.randomSeed")}
          problem={problem.value}
          decimal
        />
        <Button
          icon="play"
          label={t("eval.start")}
          class="primary"
          disabled={count === 0}
          onClick={byPerson(start)}
        />
      </div>
      {count > 0 && <small>{t("eval.cost", { count, steps, endpoint })}</small>}
    </>
  );
}

function Progress({ report: { planned, results, current } }: { report: EvalReport }): JSX.Element {
  const stop = useRef<HTMLButtonElement>(null);
  // The button that had the focus has just been hidden.
  useLayoutEffect(() => stop.current?.focus(), []);
  const number = Math.min(results.length + 1, planned.length);
  return (
    <div class="eval-progress">
      <div class="spread">
        <p class="step-result" data-tone="active">
          <Spinner />
          <strong role="status">{t("eval.progress", { number, count: planned.length })}</strong>
          <small>{t("eval.stepsSoFar", { steps: current?.steps ?? 0 })}</small>
        </p>
        <Button icon="stop" label={t("session.stop")} ref={stop} class="small" onClick={stopEval} />
      </div>
      <progress max={planned.length} value={results.length} aria-label={t("eval.tasks")} />
      <small class="one-line">{current?.task}</small>
    </div>
  );
}
