import type { JSX } from "preact";
import type { SessionSummary } from "../../core/records.ts";
import { nameOfPhone } from "../state/phone-names.ts";
import { shownSteps } from "../state/sessions.ts";
import { countText } from "../text/amounts.ts";
import { t } from "../text/text.ts";
import { durationText } from "../text/time.ts";

/** Items for a line of `facts`, as of the last step. */
export function BudgetFacts({ session }: { session: SessionSummary }): JSX.Element {
  const { spent, settings, deviceIds } = session;
  const seconds = Math.max(0, Math.round((settings.timeLimitMs - spent.activeMs) / 1000));
  return (
    <>
      {deviceIds.length === 1 && <span>{operationsText(session, spent.operations)}</span>}
      <span>{t("progress.timeLeft", { time: durationText(seconds * 1000) })}</span>
    </>
  );
}

/** In a session over several phones, each has its own steps and operations. */
export function PhoneBudgets({ session }: { session: SessionSummary }): JSX.Element {
  const { deviceIds, model, spent, settings, endedAt } = session;
  return (
    <ul aria-label={t("progress.perPhone")}>
      {deviceIds.map((deviceId) => {
        const count = shownSteps.value?.filter((step) => step.deviceId === deviceId).length ?? 0;
        return (
          <li key={deviceId} class="facts">
            <strong>{nameOfPhone(deviceId, session)}</strong>
            <span>
              {model === null
                ? t("session.stepCount", { count })
                : t("session.stepBudget", { count, maxSteps: settings.maxSteps })}
            </span>
            {endedAt === null && <span>{operationsText(session, spent.operationsOn?.[deviceId] ?? 0)}</span>}
          </li>
        );
      })}
    </ul>
  );
}

function operationsText({ settings: { maxOperations } }: SessionSummary, used: number): string {
  return t("progress.operationsLeft", {
    left: countText(Math.max(0, maxOperations - used)),
    limit: countText(maxOperations),
  });
}
