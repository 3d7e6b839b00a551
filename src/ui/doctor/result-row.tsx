import type { ComponentChildren, JSX } from "preact";
import type { CheckStatus } from "../../core/doctor.ts";
import { Icon, Spinner, type IconName } from "../components/icon.tsx";
import type { Tone } from "../components/tone.ts";
import { t } from "../i18n/text.ts";

const styles: Record<CheckStatus, { tone: Tone; icon: IconName }> = {
  pass: { tone: "good", icon: "check" },
  warn: { tone: "warning", icon: "warning" },
  fail: { tone: "bad", icon: "warning" },
  skip: { tone: "neutral", icon: "skip" },
};

interface Props {
  title: string;
  /** This is undefined while the check runs. */
  status: CheckStatus | undefined;
  /** This is shown in place of the status. */
  figure?: string | undefined;
  children?: ComponentChildren;
}

export function ResultRow({ title, status, figure, children }: Props): JSX.Element {
  return (
    <li class="result-row" data-tone={status ? styles[status].tone : "neutral"} aria-label={title}>
      {status ? <Icon name={styles[status].icon} /> : <Spinner />}
      <strong>{title}</strong>
      <span class="result-status">{figure ?? t(`doctor.status.${status ?? "pending"}`)}</span>
      {children && <div class="result-detail">{children}</div>}
    </li>
  );
}
