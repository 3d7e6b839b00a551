import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import type { TaplineError } from "../../core/messages/errors.ts";
import type { SessionSummary } from "../../core/records/records.ts";
import { ConfirmDialog } from "../components/confirm-dialog.tsx";
import { call } from "../engine.ts";
import { t } from "../i18n/text.ts";

interface Props {
  /** Empty while nothing is being asked. */
  sessions: Signal<readonly SessionSummary[]>;
  error: Signal<TaplineError | null>;
  onDeleted: () => void;
}

export function DeleteDialog({ sessions, error, onDeleted }: Props): JSX.Element | null {
  const asked = sessions.value;
  const [first] = asked;
  if (!first) return null;
  const isOne = asked.length === 1;
  const pinned = asked.filter((session) => session.pinned).length;

  async function remove(): Promise<void> {
    const result = await call("delete_sessions", { sessionIds: asked.map(({ sessionId }) => sessionId) });
    error.value = result.ok ? null : result.error;
    if (result.ok) onDeleted();
  }

  return (
    <ConfirmDialog
      title={isOne ? t("history.delete.one") : t("history.delete.several", { count: asked.length })}
      confirmLabel={t("common.delete")}
      onConfirm={remove}
      onClose={() => (sessions.value = [])}
    >
      {isOne && <blockquote>{first.objective}</blockquote>}
      <p>{t("history.delete.help")}</p>
      {pinned > 0 && (
        <strong>
          {isOne ? t("history.delete.isPinned") : t("history.delete.pinned", { count: pinned })}
        </strong>
      )}
    </ConfirmDialog>
  );
}
