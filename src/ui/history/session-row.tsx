import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import type { ChainLink } from "../../core/chains.ts";
import type { TaplineError } from "../../core/messages/errors.ts";
import type { SessionSummary } from "../../core/records/records.ts";
import { Status } from "../components/badge.tsx";
import { driverText, statusOf } from "../session/status.ts";
import { viewerLink } from "../state/route.ts";
import { isActive } from "../state/session-index.ts";
import { t } from "../i18n/text.ts";
import { listText } from "../i18n/list-text.ts";
import { dateText, durationText } from "../i18n/time.ts";
import { phoneLabel } from "./phone-label.ts";
import { SessionActions } from "./session-actions.tsx";

interface Props {
  session: SessionSummary;
  /** The task that it follows, unless that is not stored. */
  followed: ChainLink | undefined;
  /** The row above it, if that is of the same chain. */
  above: ChainLink | undefined;
  isSelected: boolean;
  error: Signal<TaplineError | null>;
  onSelect: (isSelected: boolean) => void;
  onDelete: () => void;
}

export function SessionRow(props: Props): JSX.Element {
  const { session, above, isSelected, error, onSelect, onDelete } = props;
  const { sessionId, objective, deviceIds, startedAt, endedAt, importedAt } = session;

  return (
    <li class="session-row" data-selected={isSelected} data-continues={above !== undefined}>
      <input
        type="checkbox"
        aria-label={t("history.list.select", { task: objective.slice(0, 80) })}
        checked={isSelected}
        disabled={isActive(session)}
        onChange={({ currentTarget }) => onSelect(currentTarget.checked)}
      />
      <a href={viewerLink(sessionId)}>
        <span class="one-line">{objective}</span>
        <span class="facts">
          <Status {...statusOf(session)} />
          <span>{driverText(session)}</span>
          <span>{listText(deviceIds.map((deviceId) => phoneLabel(session, deviceId)))}</span>
          {session.follows !== undefined && <span class="one-line">{followsText(props)}</span>}
          {importedAt !== undefined && <span>{t("history.list.imported")}</span>}
        </span>
      </a>
      <p class="facts">
        <span>{endedAt !== null && durationText(endedAt - startedAt)}</span>
        <span>{dateText(startedAt)}</span>
      </p>
      <SessionActions session={session} error={error} compact onDelete={onDelete} />
    </li>
  );
}

function followsText({ followed, above }: Props): string {
  if (!followed) return t("chain.followsMissing");
  return followed === above ? t("chain.followUp") : t("chain.follows", { task: followed.objective });
}
