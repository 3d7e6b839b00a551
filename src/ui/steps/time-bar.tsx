import type { JSX } from "preact";
import { t } from "../i18n/text.ts";
import { durationText } from "../i18n/time.ts";
import { totalOf, type TimeShare } from "./time-shares.ts";

/** `outOf` gives the bars of a list one scale. */
export function TimeBar({ shares, outOf }: { shares: TimeShare[]; outOf?: number }): JSX.Element {
  return (
    <span class="time-bar" style={outOf ? { width: `${(100 * totalOf(shares)) / outOf}%` } : undefined}>
      {shares.map(({ part, ms }) => (
        <span key={part} data-part={part} style={{ flexGrow: String(ms) }} />
      ))}
    </span>
  );
}

export function TimeBreakdown({ shares }: { shares: TimeShare[] }): JSX.Element {
  return (
    <div class="time-breakdown">
      <TimeBar shares={shares} />
      <ul class="facts">
        {shares.map(({ part, ms }) => (
          <li key={part} class="dotted" data-part={part}>
            {t(`history.time.${part}`)} <strong>{durationText(ms)}</strong>
          </li>
        ))}
      </ul>
    </div>
  );
}
