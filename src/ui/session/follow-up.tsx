import { signal, useSignal, type Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { SessionSummary } from "../../core/records/records.ts";
import { Alert } from "../components/alert.tsx";
import { submitByPerson } from "../components/trusted.ts";
import { useWork } from "../components/use-work.ts";
import { call } from "../engine.ts";
import { ProfileChoice } from "../history/profile-choice.tsx";
import { t } from "../i18n/text.ts";
import { savedProfile } from "../models/editor.ts";
import { owners } from "../state/owners.ts";
import { nameOfPhone } from "../state/phone-names.ts";
import { isOnline } from "../state/phones.ts";
import { sessionLink } from "../state/route.ts";
import { ColumnsField } from "../task/columns-field.tsx";
import { outputFor } from "../task/columns.ts";
import "./follow-up.css";

/** By session id. What was typed stays while the person goes to connect the phone. */
const drafts = new Map<string, { task: Signal<string>; columns: Signal<string> }>();

/** A field that starts a new task from where an ended one left off. */
export function FollowUp({ session }: { session: SessionSummary }): JSX.Element | null {
  const { sessionId, status, suiteTask } = session;
  return status === "ended" && !suiteTask ? <FollowUpForm key={sessionId} session={session} /> : null;
}

function FollowUpForm({ session }: { session: SessionSummary }): JSX.Element {
  const { sessionId, deviceIds, importedAt, policy } = session;
  const id = useId();
  const draft = drafts.get(sessionId) ?? { task: signal(""), columns: signal("") };
  drafts.set(sessionId, draft);
  const { task, columns } = draft;
  const chosenProfile = useSignal<string | null>(null);
  // A file must not choose where the phone's screen is sent.
  const ownProfile = importedAt === undefined ? savedProfile(session.profile)?.name : undefined;
  const model = chosenProfile.value ?? ownProfile ?? "";
  const work = useWork();
  const isTyped = task.value.trim() !== "";
  const arePhonesFree = deviceIds.every((deviceId) => isOnline(deviceId) && !owners.value[deviceId]);
  const canSend = isTyped && arePhonesFree && model !== "" && !work.isBusy;

  async function send(): Promise<void> {
    const typed = task.value;
    const args = { sessionId, task: typed, model, askEveryStep: policy.everyStep, ...limitsOf(session) };
    task.value = "";
    await work.run(() => call("follow_up", { ...args, ...outputFor(columns.value) }));
    // A task that may have begun is not put back, where one more press would repeat it.
    if (work.error && work.error.executionState !== "outcome_unknown") task.value ||= typed;
  }

  return (
    <form class="follow-up" onSubmit={(event) => event.preventDefault()}>
      <input
        type="text"
        autocomplete="off"
        aria-label={t("followUp.label")}
        aria-describedby={id}
        placeholder={t("followUp.placeholder")}
        value={task.value}
        onInput={({ currentTarget }) => (task.value = currentTarget.value)}
      />
      <button disabled={!canSend} onClick={submitByPerson(send)}>
        {t("followUp.send")}
      </button>
      <div id={id} class="follow-up-notes" aria-live="polite">
        {isTyped &&
          deviceIds.map((deviceId) => <PhoneProblem key={deviceId} deviceId={deviceId} session={session} />)}
      </div>
      <Alert error={work.error} />
      {isTyped && (
        <div class="follow-up-options">
          <ProfileChoice session={session} value={model} onChoose={(name) => (chosenProfile.value = name)} />
          <ColumnsField text={columns} />
        </div>
      )}
    </form>
  );
}

/** The limits that the person typed for a task hold for its follow-up too. Otherwise the saved settings do. */
function limitsOf({ startedBy, importedAt, flow, settings }: SessionSummary): {
  limits?: { maxSteps: number; maxTokens: number };
} {
  const isOwnTask = startedBy === "person" && importedAt === undefined && !flow;
  return isOwnTask ? { limits: { maxSteps: settings.maxSteps, maxTokens: settings.maxTokens } } : {};
}

function PhoneProblem({
  deviceId,
  session,
}: {
  deviceId: string;
  session: SessionSummary;
}): JSX.Element | null {
  const name = nameOfPhone(deviceId, session);
  const owner = owners.value[deviceId];
  if (!owner && isOnline(deviceId)) return null;
  return (
    <small class="toned" data-tone="warning">
      {t(owner ? "followUp.phoneBusy" : "followUp.phoneGone", { name })}{" "}
      {owner && <a href={sessionLink(owner.sessionId)}>{owner.objective}</a>}
    </small>
  );
}
