import type { JSX } from "preact";
import { Alert } from "../components/alert.tsx";
import { sessionLink, shownSessionId } from "../state/route.ts";
import { historyError, sessions } from "../state/sessions.ts";
import { t } from "../text/text.ts";
import { dateText } from "../text/time.ts";
import { statusOf } from "./status.ts";

export function History(): JSX.Element {
  if (sessions.value.length === 0) return <Alert error={historyError.value} />;
  return (
    <nav class="history" aria-label={t("history.title")}>
      <h2>{t("history.title")}</h2>
      <ul>
        {sessions.value.map((session) => {
          const { sessionId, objective, startedAt } = session;
          const { text, tone } = statusOf(session);
          return (
            <li key={sessionId}>
              <a href={sessionLink(sessionId)} aria-current={sessionId === shownSessionId.value && "page"}>
                <span class="one-line">{objective}</span>
                <span class="facts">
                  <span class="dotted" data-tone={tone}>
                    {text}
                  </span>
                  {session.flow && <span>{t("session.flow")}</span>}
                  <span>{dateText(startedAt)}</span>
                </span>
              </a>
            </li>
          );
        })}
      </ul>
    </nav>
  );
}
