import type { JSX } from "preact";
import type { SessionSummary } from "../../core/records/records.ts";
import { totalTokens } from "../../core/records/usage.ts";
import { nameOfPhone } from "../state/phone-names.ts";
import { shownSteps } from "../state/sessions.ts";
import { countText } from "../i18n/amounts.ts";
import { t } from "../i18n/text.ts";
import { durationText } from "../i18n/time.ts";

/** What is left of each budget, as of the last step. */
export function Budgets({ session }: { session: SessionSummary }): JSX.Element {
  const { spent, settings, deviceIds, model, usage } = session;
  const { maxSteps, maxOperations, timeLimitMs, maxTokens } = settings;
  const left = (limit: number, used: number): number => Math.max(0, limit - used);
  const steps = left(maxSteps, shownSteps.value?.filter(({ replayed }) => !replayed).length ?? 0);
  const seconds = Math.round(left(timeLimitMs, spent.activeMs) / 1000);
  const tokens = left(maxTokens, totalTokens(usage));
  const isOnePhone = deviceIds.length === 1;
  return (
    <ul class="budgets" aria-label={t("budget.title")}>
      {isOnePhone && model !== null && (
        <Budget share={steps / maxSteps} text={t("budget.stepsLeft", { left: steps, limit: maxSteps })} />
      )}
      {isOnePhone && (
        <Budget
          share={left(maxOperations, spent.operations) / maxOperations}
          text={operationsText(session, spent.operations)}
        />
      )}
      <Budget
        share={(seconds * 1000) / timeLimitMs}
        text={t("progress.timeLeft", { time: durationText(seconds * 1000) })}
      />
      {maxTokens > 0 && model !== null && (
        <Budget
          share={tokens / maxTokens}
          text={t("usage.left", { left: countText(tokens), budget: countText(maxTokens) })}
        />
      )}
    </ul>
  );
}

function Budget({ share, text }: { share: number; text: string }): JSX.Element {
  return (
    <li data-tone={share <= 0.2 ? "warning" : "neutral"}>
      <span class="gauge" style={{ "--share": share }} />
      {text}
    </li>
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
