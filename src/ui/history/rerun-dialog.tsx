import { useSignal, type Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { SessionSummary } from "../../core/records/records.ts";
import { Alert } from "../components/alert.tsx";
import { Button } from "../components/button.tsx";
import { Callout } from "../components/callout.tsx";
import { Checkbox } from "../components/checkbox.tsx";
import { TitledDialog } from "../components/dialog.tsx";
import { boundText, Field } from "../components/field.tsx";
import { Spinner } from "../components/icon.tsx";
import { byPerson } from "../components/trusted.ts";
import { useCall } from "../components/use-result.ts";
import { useWork } from "../components/use-work.ts";
import { savedProfile } from "../models/editor.ts";
import { RunPhones } from "../phone/phone-choice.tsx";
import { canStartOnChosen, StartBlockers } from "../phone/start-blockers.tsx";
import { revealed } from "../share/revealed.ts";
import { sharing } from "../state/task-form.ts";
import { chosenPhones } from "../state/phones.ts";
import { outputText } from "../task/columns.ts";
import { SharingField } from "../task/sharing-field.tsx";
import { countText } from "../i18n/amounts.ts";
import { t } from "../i18n/text.ts";
import { ProfileChoice } from "./profile-choice.tsx";
import { editInTaskForm, flowToRerun, rerun, type FlowToRerun } from "./rerun.ts";

interface Props {
  session: SessionSummary;
  onClose: () => void;
}

/** Shows what would run, with which model and on which phone. Only the person's press starts it. */
export function RerunDialog({ session, onClose }: Props): JSX.Element {
  const isImported = session.importedAt !== undefined;
  const profile = useSignal(savedProfile(session.profile)?.name ?? "");
  const askEveryStep = useSignal(session.policy.everyStep);
  const flow = useSignal<FlowToRerun | null>(null);
  const work = useWork();
  const deviceIds = chosenPhones.value.map(({ deviceId }) => deviceId);
  const isComplete = session.flow ? flow.value !== null : profile.value !== "";

  useEffect(() => {
    if (session.flow) void flowToRerun(session.flow, isImported).then((found) => (flow.value = found));
    else if (session.groupId !== undefined || session.deviceIds.length > 1)
      sharing.value = session.groupId === undefined ? "across" : "each";
  }, []);

  async function start(): Promise<void> {
    const choices = { deviceIds, profile: profile.value, askEveryStep: askEveryStep.value, flow: flow.value };
    await work.run(() => rerun(session, choices));
    if (!work.error) onClose();
  }

  return (
    <TitledDialog class="session-dialog" title={t("rerun.title")} onClose={onClose}>
      {isImported && <Callout tone="warning" icon="info" text={t("rerun.imported")} />}
      {session.follows !== undefined && <FollowedTask sessionId={session.follows} />}
      {session.flow ? <FlowBrief session={session} flow={flow} /> : <TaskBrief session={session} />}
      <ProfileChoice
        session={session}
        value={profile.value}
        isOptional={session.flow !== undefined}
        onChoose={(name) => (profile.value = name)}
      />
      <RunPhones needsPhone={t("rerun.needsPhone")} />
      {!session.flow && session.follows === undefined && deviceIds.length > 1 && <SharingField />}
      <Checkbox label={t("policy.everyStep")} state={askEveryStep} />
      <Alert error={work.error} />
      <StartBlockers isStarting={work.isBusy} />
      <div class="button-row dialog-buttons">
        {!session.flow && (
          <button type="button" onClick={() => editInTaskForm(session, profile.value)}>
            {t("rerun.edit")}
          </button>
        )}
        <Button
          icon="play"
          label={t("task.start")}
          class="primary"
          disabled={!isComplete || !canStartOnChosen() || work.isBusy}
          onClick={byPerson(start)}
        />
      </div>
    </TitledDialog>
  );
}

/** It is named, because a deletion may have put an earlier task in the place of the one that was followed. */
function FollowedTask({ sessionId }: { sessionId: string }): JSX.Element | null {
  const earlier = useCall("get_session", { sessionId });
  if (!earlier) return null;
  return earlier.ok ? (
    <Callout tone="neutral" text={t("chain.follows", { task: revealed(earlier.value.objective) })} />
  ) : (
    <Callout tone="warning" text={t("rerun.followedMissing")} />
  );
}

function TaskBrief({ session }: { session: SessionSummary }): JSX.Element {
  const { objective, successCriteria, settings } = session;
  const texts = [
    [t("task.label"), objective],
    [t("criteria.title"), successCriteria.join("\n")],
    [t("columns.label"), outputText(session.output)],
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
  const valueOf = (name: string): { value: string } =>
    boundText(
      () => params[name] ?? "",
      (text) => (flow.value = { ...shown, params: { ...params, [name]: text } }),
    );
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
