import type { JSX } from "preact";
import { ConfirmButton } from "../components/confirm-dialog.tsx";
import { Icon } from "../components/icon.tsx";
import { call } from "../engine.ts";
import { navigate, pageLink } from "../state/route.ts";
import { listText } from "../i18n/list-text.ts";
import type { FlowEditor } from "../flow-editor/editor.ts";
import { t } from "../i18n/text.ts";

/** The saved flow is not the one that the changes began from. Neither version is discarded until the person chooses. */
export function ConflictNotice({ editor }: { editor: FlowEditor }): JSX.Element | null {
  const isDeleted = editor.isDeleted.value;
  if (!isDeleted && !editor.hasConflict.value) return null;

  async function saveAsCopy(): Promise<void> {
    const flowId = await editor.saveAsCopy();
    if (flowId !== undefined) navigate(pageLink("flows", flowId));
  }

  return (
    <div class="callout flow-notice" data-tone="warning" role="alert">
      <Icon name="warning" />
      <div class="stack">
        <span>{t(isDeleted ? "conflict.deleted" : "conflict.overtaken")}</span>
        <div class="button-row">
          <button type="button" class="small" onClick={() => void saveAsCopy()}>
            {t("conflict.saveAsCopy")}
          </button>
          {!isDeleted && (
            <ConfirmButton
              class="small"
              label={t("conflict.replace")}
              title={t("conflict.replaceQuestion")}
              confirmLabel={t("conflict.replaceConfirm")}
              onConfirm={() => editor.save({ overwrite: true })}
            >
              <p>{t("conflict.replaceWarning")}</p>
            </ConfirmButton>
          )}
        </div>
      </div>
    </div>
  );
}

/** Where the value of a parameter that has become a secret is gone from, and where it is not. */
export function SecretNotice({ editor }: { editor: FlowEditor }): JSX.Element | null {
  const made = editor.madeSecret.value;
  if (!made) return null;
  const { names, sessions } = made;

  async function deleteSessions(): Promise<void> {
    const result = await call("delete_sessions", { sessionIds: sessions.map(({ sessionId }) => sessionId) });
    editor.error.value = result.ok ? null : result.error;
    if (result.ok) editor.madeSecret.value = { names, sessions: [] };
  }

  return (
    <div class="callout flow-notice" data-tone="warning" role="alert">
      <Icon name="warning" />
      <div class="stack">
        <span>{t("secret.removed", { names: listText(names) })}</span>
        <span>
          {sessions.length > 0 && `${t("secret.inHistory", { count: sessions.length })} `}
          {t("secret.elsewhere")}
        </span>
        {sessions.length > 0 && (
          <div class="button-row">
            <ConfirmButton
              class="small"
              label={t("secret.deleteSessions")}
              title={t("secret.deleteQuestion", { count: sessions.length })}
              confirmLabel={t("secret.deleteConfirm")}
              onConfirm={deleteSessions}
            >
              <ul class="flow-sessions">
                {sessions.map(({ sessionId, objective }) => (
                  <li key={sessionId}>{objective}</li>
                ))}
              </ul>
              <p>{t("secret.deleteWarning")}</p>
            </ConfirmButton>
          </div>
        )}
      </div>
    </div>
  );
}
