import type { JSX } from "preact";
import { totalTokens, type Usage } from "../../core/records/usage.ts";
import { costText, countText } from "../i18n/amounts.ts";
import { t } from "../i18n/text.ts";

interface Props {
  usage: Usage | null;
  /** A run's token budget; 0 and null are none. */
  budget?: number | null;
}

/** Items for a line of `facts`. */
export function UsageFacts({ usage, budget }: Props): JSX.Element {
  const mark = (figure: string): string => (usage?.estimated ? t("usage.estimated", { figure }) : figure);
  const left = Math.max(0, (budget ?? 0) - totalTokens(usage));
  return (
    <>
      {usage && (
        <span title={usage.estimated ? t("usage.estimatedHelp") : undefined}>{mark(tokensText(usage))}</span>
      )}
      {typeof usage?.cost === "number" && (
        <span title={t("usage.costHelp")}>{mark(t("usage.cost", { cost: costText(usage.cost) }))}</span>
      )}
      {budget ? <span>{t("usage.left", { left: countText(left), budget: countText(budget) })}</span> : null}
    </>
  );
}

function tokensText({ inputTokens, cachedTokens, cacheWriteTokens, outputTokens }: Usage): string {
  const counts = {
    input: countText(inputTokens),
    cached: countText(cachedTokens),
    output: countText(outputTokens),
  };
  if (cacheWriteTokens) return t("usage.tokensWritten", { ...counts, written: countText(cacheWriteTokens) });
  return t(cachedTokens > 0 ? "usage.tokensCached" : "usage.tokens", counts);
}
