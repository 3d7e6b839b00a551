import type { JSX } from "preact";
import type { ApprovalRequest } from "../../core/approval.ts";
import { isFlowAction, type StepAction } from "../../core/step-action.ts";
import { nameOfPhone } from "../state/phone-names.ts";
import { phones } from "../state/phones.ts";
import { activeSessions } from "../state/sessions.ts";
import { actionText } from "../text/action-text.ts";
import { t } from "../text/text.ts";

/** Words from a model, a script or the phone stand only in quotation boxes, never inside our sentences. */
export function ApprovalFacts({ request, id }: { request: ApprovalRequest; id: string }): JSX.Element {
  const { action, reason, sessionId, deviceId } = request;
  const session = activeSessions.value.find((each) => each.sessionId === sessionId);
  const { words, quoted } = describe(action);
  return (
    <dl id={id} class="approval-facts">
      {phones.value.length > 1 && (
        <>
          <dt>{t("approval.phone")}</dt>
          <dd>
            <strong>{nameOfPhone(deviceId, session)}</strong>
          </dd>
        </>
      )}
      <dt>{t("approval.action")}</dt>
      <dd>
        {words}
        {quoted !== undefined && <blockquote>{quoted}</blockquote>}
      </dd>
      {/* What only a flow does presses no control. */}
      {!isFlowAction(action) && <Control request={request} />}
      <dt>{t("approval.why")}</dt>
      <dd>{t(`approval.reason.${reason}`)}</dd>
      {session && (
        <>
          <dt>{t(session.flow ? "session.flow" : "task.label")}</dt>
          <dd>
            <blockquote>{session.objective}</blockquote>
          </dd>
        </>
      )}
    </dl>
  );
}

function Control({ request }: { request: ApprovalRequest }): JSX.Element {
  const { label } = request;
  return (
    <>
      <dt>{t("approval.control")}</dt>
      <dd>
        {label === null ? (
          <strong class="toned" data-tone="warning">
            {t("clearance.unchecked")}
          </strong>
        ) : label ? (
          <blockquote>{label}</blockquote>
        ) : (
          t("approval.noLabel")
        )}
        {request.package && <small>{t("approval.inApp", { app: request.package })}</small>}
      </dd>
    </>
  );
}

function describe(action: StepAction): { words: string; quoted?: string } {
  if (action.action === "type") {
    const typing = t(action.replace ? "approval.replace" : "approval.type");
    return { words: action.submit ? t("action.submit", { typing }) : typing, quoted: action.text };
  }
  if (action.action === "open_url") return { words: t("approval.openUrl"), quoted: action.url };
  if (action.action === "open_app") return { words: t("approval.openApp"), quoted: action.app };
  if (action.action === "stop_app" || action.action === "clear_app")
    return { words: t(`approval.${action.action}`), quoted: action.app };
  if (action.action === "open_link") {
    const params = Object.entries(action.params ?? {}).map(([name, value]) => `${name}=${value}`);
    return { words: t("approval.openUrl"), quoted: [action.id, ...params].join("\n") };
  }
  if (action.action === "tap" || action.action === "double_tap" || action.action === "long_press")
    return { words: t(`action.${action.action}`, { target: t("approval.marked") }) };
  return { words: actionText({ action, rationale: {} }) };
}
