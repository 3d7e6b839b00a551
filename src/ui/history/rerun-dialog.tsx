import { useSignal, type Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { TaplineError } from "../../core/messages/errors.ts";
import type { SessionSummary } from "../../core/records/records.ts";
import { Alert } from "../components/alert.tsx";
import { Checkbox } from "../components/checkbox.tsx";
import { Field } from "../components/field.tsx";
import { Icon, Spinner } from "../components/icon.tsx";
import { Select } from "../components/select.tsx";
import { byPerson } from "../components/trusted.ts";
import { savedProfiles } from "../models/editor.ts";
import { notesOn } from "../models/profile-notes.ts";
import { ConnectOptions, ConnectProgress } from "../phone/connect.tsx";
import { ConnectionState } from "../phone/connection-state.tsx";
import { PhoneChoice } from "../phone/phone-choice.tsx";
import { canStartOnChosen, StartObstacles } from "../phone/start-obstacles.tsx";
import { revealed } from "../share/revealed.ts";
import { sharing } from "../state/composer.ts";
import { chosenPhones, establishedPhones, shownPhone } from "../state/phones.ts";
import { SharingField } from "../task/sharing-field.tsx";
import { countText } from "../i18n/amounts.ts";
import { disclosureText } from "../i18n/disclosure.ts";
import { t } from "../i18n/text.ts";
import { SessionDialog, type SessionDialogProps } from "./session-dialog.tsx";
import { editInTaskForm, flowToRerun, rerun, type FlowToRerun } from "./rerun.ts";

/** Shows what would run, with which model and on which phone. Only the person's press starts it. */
export function RerunDialog({ session, onClose }: SessionDialogProps): JSX.Element {
  const isImported = session.importedAt !== undefined;
  const profile = useSignal(savedProfiles.value.find(({ name }) => name === session.profile)?.name ?? "");
  const askEveryStep = useSignal(session.policy.everyStep);
  const flow = useSignal<FlowToRerun | null>(null);
  const starting = useSignal(false);
  const error = useSignal<TaplineError | null>(null);
  const deviceIds = chosenPhones.value.map(({ deviceId }) => deviceId);
  const isComplete = session.flow ? flow.value !== null : profile.value !== "";

  useEffect(() => {
    if (session.flow) void flowToRerun(session.flow, isImported).then((found) => (flow.value = found));
    else if (session.groupId !== undefined || session.deviceIds.length > 1)
      sharing.value = session.groupId === undefined ? "across" : "each";
  }, []);

  async function start(): Promise<void> {
    starting.value = true;
    error.value = null;
    const choices = { deviceIds, profile: profile.value, askEveryStep: askEveryStep.value, flow: flow.value };
    const result = await rerun(session, choices);
    starting.value = false;
    if (result?.ok === false) error.value = result.error;
    else onClose();
  }

  return (
    <SessionDialog title={t("rerun.title")} onClose={onClose}>
      {isImported && (
        <p class="callout" data-tone="warning">
          <Icon name="info" />
          <span>{t("rerun.imported")}</span>
        </p>
      )}
      {session.flow ? <FlowBrief session={session} flow={flow} /> : <TaskBrief session={session} />}
      <ProfileChoice session={session} profile={profile} />
      <Phones />
      {!session.flow && deviceIds.length > 1 && <SharingField />}
      <Checkbox
        label={t("policy.everyStep")}
        checked={askEveryStep.value}
        onToggle={(checked) => (askEveryStep.value = checked)}
      />
      <Alert error={error.value} />
      <StartObstacles isStarting={starting.value} />
      <div class="button-row dialog-buttons">
        {!session.flow && (
          <button type="button" onClick={() => editInTaskForm(session, profile.value)}>
            {t("rerun.edit")}
          </button>
        )}
        <button
          type="button"
          class="primary"
          disabled={!isComplete || !canStartOnChosen() || starting.value}
          onClick={byPerson(start)}
        >
          <Icon name="play" />
          {t("task.start")}
        </button>
      </div>
    </SessionDialog>
  );
}

function TaskBrief({ session }: { session: SessionSummary }): JSX.Element {
  const { objective, successCriteria, settings } = session;
  const texts = [
    [t("task.label"), objective],
    [t("criteria.title"), successCriteria.join("\n")],
  ] as const;
  return (
    <>
      {texts.map(
        ([label, text]) =>
          text && (
            <div key={label} class="field">
              <h3>{label}</h3>
              <blockquote>{revealed(text)}</blockquote>
            </div>
          ),
      )}
      <p class="facts">
        <span>{t("rerun.stepLimit", { count: settings.maxSteps })}</span>
        {settings.maxTokens > 0 && (
          <span>{t("rerun.tokenBudget", { count: countText(settings.maxTokens) })}</span>
        )}
      </p>
    </>
  );
}

function FlowBrief({
  session,
  flow,
}: {
  session: SessionSummary;
  flow: Signal<FlowToRerun | null>;
}): JSX.Element {
  const shown = flow.value;
  if (!shown) return <Spinner />;
  const { flowId, source, params } = shown;
  const valueOf = (name: string): { value: string } => ({
    get value() {
      return params[name] ?? "";
    },
    set value(text) {
      flow.value = { ...shown, params: { ...params, [name]: text } };
    },
  });
  return (
    <>
      <div class="field">
        <h3>{t("rerun.flow", { name: session.objective })}</h3>
        <pre tabIndex={0}>{revealed(source.trimEnd())}</pre>
        {flowId === null && <small>{t("rerun.flowUnsaved")}</small>}
        {source !== session.flow?.source && <small>{t("rerun.flowChanged")}</small>}
      </div>
      {Object.keys(params).map((name) => (
        <Field key={name} label={name} text={valueOf(name)} />
      ))}
    </>
  );
}

function ProfileChoice({
  session,
  profile,
}: {
  session: SessionSummary;
  profile: Signal<string>;
}): JSX.Element {
  const profiles = savedProfiles.value;
  const chosen = profiles.find(({ name }) => name === profile.value);
  const wasLost = session.model !== null && !profiles.some(({ name }) => name === session.profile);
  const help = [
    chosen && disclosureText(chosen, profiles),
    chosen && !chosen.hasKey && notesOn(chosen.name).includes("key") && t("rerun.keyMissing"),
    !chosen && wasLost && t("rerun.modelGone", { model: session.model ?? "" }),
    profiles.length === 0 && !session.flow && t("rerun.noProfiles"),
  ];
  return (
    <Select
      label={t("rerun.model")}
      value={profile.value}
      options={["", ...profiles.map(({ name }) => name)]}
      textOf={(name) => name || t(session.flow ? "rerun.noModel" : "rerun.chooseModel")}
      onChoose={(name) => (profile.value = name)}
      help={help.filter(Boolean).join(" ")}
    />
  );
}

function Phones(): JSX.Element {
  const phone = shownPhone.value;
  const count = establishedPhones.value.length;
  if (count > 1) return <PhoneChoice />;
  if (phone)
    return (
      <>
        <strong>{t("rerun.onPhone", { name: phone.name })}</strong>
        <ConnectionState phone={phone} />
      </>
    );
  return (
    <>
      <strong>{t("rerun.needsPhone")}</strong>
      <ConnectOptions>
        <ConnectProgress />
      </ConnectOptions>
    </>
  );
}
