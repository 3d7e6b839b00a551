import type { JSX } from "preact";
import type { SessionSummary } from "../../core/records/records.ts";
import { Icon } from "../components/icon.tsx";
import { t } from "../i18n/text.ts";

/** What the run aims at, and what its planner keeps in mind. */
export function Progress({
  session,
  open = true,
}: {
  session: SessionSummary;
  open?: boolean;
}): JSX.Element | null {
  const { successCriteria, plan, notes } = session;
  if (successCriteria.length === 0 && plan.length === 0 && !notes) return null;
  return (
    <details class="progress" open={open}>
      <summary>{t("progress.title")}</summary>
      <dl tabIndex={0}>
        {successCriteria.length > 0 && (
          <div>
            <dt>{t("criteria.title")}</dt>
            {successCriteria.map((criterion, index) => (
              <dd key={index}>
                <Icon name="target" />
                {criterion}
              </dd>
            ))}
          </div>
        )}
        {plan.length > 0 && (
          <div>
            <dt>{t("progress.plan")}</dt>
            {plan.map(({ text, done }, index) => (
              <dd key={index} data-tone={done ? "good" : "neutral"}>
                <Icon name={done ? "check" : "circle"} />
                <span class="visually-hidden">{t(done ? "progress.done" : "progress.open")} </span>
                {text}
              </dd>
            ))}
          </div>
        )}
        {notes && (
          <div>
            <dt>{t("progress.notes")}</dt>
            <dd>{notes}</dd>
          </div>
        )}
      </dl>
    </details>
  );
}
