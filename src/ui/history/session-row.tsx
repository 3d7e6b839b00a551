import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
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
  isSelected: boolean;
  error: Signal<TaplineError | null>;
  onSelect: (isSelected: boolean) => void;
  onDelete: () => void;
}

export function SessionRow({ session, isSelected, error, onSelect, onDelete }: Props): JSX.Element {
  const { sessionId, objective, deviceIds, startedAt, endedAt, importedAt } = session;

  return (
    <li class="session-row" data-selected={isSelected}>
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
