import type { JSX } from "preact";
import type { SessionSummary } from "../../core/records/records.ts";
import { pageLink } from "../state/route.ts";
import { shownSteps } from "../state/sessions.ts";
import { t } from "../i18n/text.ts";
import { driverText } from "./status.ts";

/** Items for a line of `facts`: how many steps were taken, and who chose them. */
export function DriverFacts({ session }: { session: SessionSummary }): JSX.Element {
  const { flow, model, settings, deviceIds, endedAt } = session;
  const steps = shownSteps.value ?? [];
  const count = steps.length;
  const { maxSteps } = settings;
  if (!flow) {
    return (
      <>
        <span>
          {model === null || deviceIds.length > 1 || endedAt === null
            ? t("session.stepCount", { count })
            : t("session.stepBudget", { count, maxSteps })}
        </span>
        <span>{driverText(session)}</span>
      </>
    );
  }
  const modelSteps = steps.filter(({ replayed }) => !replayed).length;
  return (
    <>
      <strong>{driverText(session)}</strong>
      <span>{t("session.stepCount", { count })}</span>
      {model !== null && <span>{t("session.modelSteps", { count: modelSteps, maxSteps })}</span>}
      {flow.flowId && <a href={pageLink("flows", flow.flowId)}>{t("session.openFlow")}</a>}
    </>
  );
}
