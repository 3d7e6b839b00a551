import type { JSX } from "preact";
import type { SessionSummary } from "../../core/records/records.ts";
import { useLiveCall } from "../components/use-result.ts";
import { t } from "../i18n/text.ts";
import { chainRevision } from "./changes.ts";
import "./history.css";

interface Props {
  session: SessionSummary;
  /** Gives the address of another task of the chain. */
  linkTo: (sessionId: string) => string;
}

/** The tasks that a session follows and those that follow it, oldest first. It shows nothing for a task alone. */
export function Chain({ session: { sessionId }, linkTo }: Props): JSX.Element | null {
  const result = useLiveCall("session_chain", { sessionId }, [chainRevision.value]);
  const chain = result?.ok ? result.value : [];
  const hasLostStart = chain[0]?.follows !== undefined;
  if (chain.length < 2 && !hasLostStart) return null;
  return (
    <nav class="chain" aria-label={t("chain.title")}>
      <ol>
        {hasLostStart && <li>{t("chain.missing")}</li>}
        {chain.map((link) => (
          <li key={link.sessionId}>
            <a
              class="one-line"
              href={linkTo(link.sessionId)}
              title={link.objective}
              aria-current={link.sessionId === sessionId && "page"}
            >
              {link.objective}
            </a>
          </li>
        ))}
      </ol>
    </nav>
  );
}
