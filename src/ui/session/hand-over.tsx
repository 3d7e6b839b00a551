import type { JSX } from "preact";
import type { SessionSummary } from "../../core/records.ts";
import { Icon } from "../components/icon.tsx";
import { errorText, t } from "../text/text.ts";
import { ResumeButton } from "./controls.tsx";

export function HandOver({ session }: { session: SessionSummary }): JSX.Element {
  return (
    <section class="callout hand-over" data-tone="active" aria-label={t("handOver.title")}>
      <Icon name="phone" />
      <div>
        <h3>{t("handOver.title")}</h3>
        <p class="summary" role="alert">
          {session.pauseReason && errorText(session.pauseReason)}
        </p>
        <small>{t("handOver.private")}</small>
        <ResumeButton session={session} />
      </div>
    </section>
  );
}
