import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { EvalReport, EvalTotals, TaskResult } from "../../core/eval.ts";
import { Button } from "../components/button.tsx";
import { download } from "../components/download.ts";
import { pageLink } from "../state/route.ts";
import { countText } from "../i18n/amounts.ts";
import { messageText, t } from "../i18n/text.ts";
import { durationText } from "../i18n/time.ts";

interface Props {
  report: EvalReport;
  onOpen: (link: string) => void;
}

export function EvalResults({ report, onOpen }: Props): JSX.Element {
  const { model, seed, status, planned, results, totals } = report;
  const isOver = status !== "running";
  const section = useRef<HTMLElement>(null);
  // The Stop button had the focus, and has just been removed.
  useLayoutEffect(() => {
    if (isOver) section.current?.focus({ preventScroll: true });
  }, [isOver]);
  const save = (): void =>
    download(`tapline-eval-${seed}.json`, JSON.stringify(report, null, 2), "application/json");
  return (
    <section ref={section} tabIndex={-1} class="eval-results stack" aria-label={t("eval.results")}>
      <div class="spread">
        <div>
          <h3 aria-live="polite">
            {results.length > 0
              ? t("eval.score", { passed: totals.successes, count: totals.tasks })
              : t("eval.noResults")}
          </h3>
          <p class="facts">
            {results.length > 0 && <span>{t("eval.falseClaims", { count: totals.falseClaims })}</span>}
            <span>{model}</span>
            <span>{t("eval.seedUsed", { seed })}</span>
            {isOver && status !== "finished" && (
              <span>{t("eval.cutShort", { done: results.length, count: planned.length })}</span>
            )}
          </p>
        </div>
        {isOver && results.length > 0 && (
          <Button icon="download" label={t("eval.save")} class="small" onClick={save} />
        )}
      </div>
      {results.length > 0 && (
        <div class="table card">
          <table>
            <thead>
              <tr>
                {(["task", "result", "steps", "tokens", "time"] as const).map((column) => (
                  <th key={column} scope="col">
                    {t(`eval.column.${column}`)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {results.map((result) => (
                <Row key={result.id} result={result} onOpen={isOver ? onOpen : undefined} />
              ))}
              <tr>
                <th scope="row">{t("eval.total")}</th>
                <td>{t("eval.fraction", { passed: totals.successes, count: totals.tasks })}</td>
                <Figures {...totals} />
              </tr>
            </tbody>
          </table>
        </div>
      )}
    </section>
  );
}

function Row({ result, onOpen }: { result: TaskResult; onOpen: Props["onOpen"] | undefined }): JSX.Element {
  const { id, task, sessionId, success, falseClaim, findings, error } = result;
  const link = pageLink("history", sessionId);
  function open(event: Event): void {
    event.preventDefault();
    onOpen?.(link);
  }
  return (
    <tr>
      <th scope="row">
        {onOpen ? (
          <a href={link} onClick={open}>
            {id}
          </a>
        ) : (
          id
        )}
        <small lang="en">{task}</small>
        {error && !success && <small class="eval-finding">{messageText(error)}</small>}
        {findings.map(({ reason, detail }) => (
          <small key={detail} class="eval-finding">
            {t(`eval.finding.${reason}`, { detail })}
          </small>
        ))}
      </th>
      <td class="toned" data-tone={success ? "good" : falseClaim ? "bad" : "warning"}>
        {t(success ? "eval.result.passed" : falseClaim ? "eval.result.falseClaim" : "eval.result.failed")}
      </td>
      <Figures {...result} />
    </tr>
  );
}

function Figures({ steps, tokens, tokensEstimated, timeMs }: EvalTotals | TaskResult): JSX.Element {
  const figures = [
    [t("eval.column.steps"), countText(steps)],
    [t("eval.column.tokens"), `${tokensEstimated ? "~" : ""}${countText(tokens)}`],
    [t("eval.column.time"), durationText(timeMs)],
  ];
  return (
    <>
      {figures.map(([label, figure]) => (
        <td key={label} class="figure" data-label={label}>
          {figure}
        </td>
      ))}
    </>
  );
}
