import type { JSX } from "preact";
import type { SessionSummary } from "../../core/records.ts";
import { countText } from "../text/amounts.ts";
import { t } from "../text/text.ts";
import { durationText } from "../text/time.ts";

/** Items for a line of `facts`, as of the last step. */
export function BudgetFacts({ session: { spent, settings } }: { session: SessionSummary }): JSX.Element {
  const operations = Math.max(0, settings.maxOperations - spent.operations);
  const seconds = Math.max(0, Math.round((settings.timeLimitMs - spent.activeMs) / 1000));
  return (
    <>
      <span>
        {t("progress.operationsLeft", {
          left: countText(operations),
          limit: countText(settings.maxOperations),
        })}
      </span>
      <span>{t("progress.timeLeft", { time: durationText(seconds * 1000) })}</span>
    </>
  );
}
