import type { JSX } from "preact";
import type { FlowRun } from "../../core/records/flow-records.ts";
import type { SessionSummary } from "../../core/records/records.ts";
import { useCall } from "../components/use-result.ts";
import { shownSteps } from "../state/sessions.ts";
import { t } from "../i18n/text.ts";

/** How far a run has come: through its flow, or through the model's own plan if it has made one. */
export function RunProgress({ session: { flow, plan } }: { session: SessionSummary }): JSX.Element | null {
  if (flow) return <FlowProgress flow={flow} />;
  if (plan.length === 0) return null;
  const counts = { done: plan.filter(({ done }) => done).length, count: plan.length };
  return <Bar {...counts} text={t("progress.ofPlan", counts)} />;
}

function FlowProgress({ flow: { source } }: { flow: FlowRun }): JSX.Element | null {
  const outline = useCall("read_flow", { source });
  const count = outline?.ok ? outline.value.steps.length : 0;
  if (count === 0) return null;
  const done = shownSteps.value?.findLast(({ replayed }) => replayed)?.replayed?.cursor[0] ?? 0;
  const at = Math.min(done + 1, count);
  return <Bar done={done} count={count} text={t("progress.ofFlow", { at, count })} />;
}

function Bar({ done, count, text }: { done: number; count: number; text: string }): JSX.Element {
  return (
    <div
      class="run-progress"
      data-tone="active"
      role="progressbar"
      aria-label={t("progress.label")}
      aria-valuenow={done}
      aria-valuemax={count}
      aria-valuetext={text}
    >
      <span class="gauge" style={{ "--share": done / count }} />
      <small>{text}</small>
    </div>
  );
}
