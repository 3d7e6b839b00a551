import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { FlowRun } from "../../core/records/flow-records.ts";
import type { SessionSummary } from "../../core/records/records.ts";
import { call } from "../engine.ts";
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
  const count = useSignal(0);
  useEffect(() => {
    void call("read_flow", { source }).then((read) => (count.value = read.ok ? read.value.steps.length : 0));
  }, [source]);
  if (count.value === 0) return null;
  const done = shownSteps.value?.findLast(({ replayed }) => replayed)?.replayed?.cursor[0] ?? 0;
  const at = Math.min(done + 1, count.value);
  return <Bar done={done} count={count.value} text={t("progress.ofFlow", { at, count: count.value })} />;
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
