import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { DeviceInfo } from "../../core/device.ts";
import {
  touchSteps,
  type CheckStatus,
  type Measurement,
  type SelfTest,
  type TouchResult,
} from "../../core/doctor.ts";
import type { Verdict } from "../../core/records/records.ts";
import { Alert } from "../components/alert.tsx";
import { ConfirmDialog } from "../components/confirm-dialog.tsx";
import { Icon, Spinner } from "../components/icon.tsx";
import { sessionLink } from "../state/route.ts";
import { activeSessions, control } from "../state/sessions.ts";
import { messageText, t } from "../i18n/text.ts";
import { durationText } from "../i18n/time.ts";
import { ResultRow } from "./result-row.tsx";
import { runSelfTest, selfTests } from "./self-tests.ts";

const statuses: Record<Verdict["status"], CheckStatus> = {
  confirmed: "pass",
  no_effect: "warn",
  unknown: "warn",
  failed: "fail",
};

export function SelfTestPanel({ phone }: { phone: DeviceInfo | undefined }): JSX.Element {
  return (
    <section class="stack">
      <h2>{t("selfTest.title")}</h2>
      <p>{t("selfTest.lead")}</p>
      {phone ? <Controls phone={phone} /> : <small>{t("selfTest.needsPhone")}</small>}
    </section>
  );
}

function Controls({ phone: { deviceId, state } }: { phone: DeviceInfo }): JSX.Element {
  const asking = useSignal(false);
  const latest = selfTests.value[deviceId];
  const owner = activeSessions.value.find(({ deviceIds }) => deviceIds.includes(deviceId));
  const disabled = state !== "online" || latest === "running" || owner !== undefined;
  return (
    <>
      <div class="button-row">
        <button type="button" disabled={disabled} onClick={() => void runSelfTest(deviceId, false)}>
          {t("selfTest.run")}
        </button>
        <button type="button" disabled={disabled} onClick={() => (asking.value = true)}>
          {t("selfTest.runTouch")}
        </button>
        {owner && latest === "running" && (
          <button
            type="button"
            class="danger"
            onClick={() => void control("cancel", { sessionId: owner.sessionId })}
          >
            <Icon name="stop" />
            {t("selfTest.stop")}
          </button>
        )}
      </div>
      {owner && latest !== "running" && (
        <small>
          {t("selfTest.phoneBusy")} <a href={sessionLink(owner.sessionId)}>{t("selfTest.showOwner")}</a>
        </small>
      )}
      {latest === "running" ? (
        <p class="callout" data-tone="active" role="status">
          <Spinner />
          <span>{t("selfTest.running")}</span>
        </p>
      ) : (
        latest && (latest.ok ? <Results test={latest.value} /> : <Alert error={latest.error} />)
      )}
      {asking.value && (
        <ConfirmDialog
          title={t("selfTest.question")}
          confirmLabel={t("selfTest.confirm")}
          onAnswer={(confirmed) => {
            asking.value = false;
            if (confirmed) void runSelfTest(deviceId, true);
          }}
        >
          <p>{t("selfTest.plan")}</p>
          <ol class="numbered">
            {touchSteps.map(({ id }) => (
              <li key={id}>{t(`selfTest.step.${id}`)}</li>
            ))}
          </ol>
          <p>{t("selfTest.planHelp")}</p>
        </ConfirmDialog>
      )}
    </>
  );
}

function Results({ test: { measurements, touch } }: { test: SelfTest }): JSX.Element {
  return (
    <>
      <ol class="card rows" aria-label={t("selfTest.results")}>
        {touch?.steps.map((step) => (
          <TouchRow key={step.id} step={step} />
        ))}
        {measurements.map((measurement) => (
          <MeasurementRow key={measurement.id} measurement={measurement} />
        ))}
      </ol>
      {touch && <a href={sessionLink(touch.sessionId)}>{t("selfTest.showSession")}</a>}
    </>
  );
}

function MeasurementRow({ measurement }: { measurement: Measurement }): JSX.Element {
  const title = t(`selfTest.measure.${measurement.id}`);
  if (measurement.status === "pass")
    return <ResultRow title={title} status="pass" figure={durationText(measurement.ms)} />;
  return (
    <ResultRow title={title} status={measurement.status}>
      {measurement.status === "fail"
        ? messageText(measurement.error)
        : t(`selfTest.skip.${measurement.reason}`)}
    </ResultRow>
  );
}

function TouchRow({ step }: { step: TouchResult }): JSX.Element {
  const title = t(`selfTest.step.${step.id}`);
  return "error" in step ? (
    <ResultRow title={title} status="fail">
      {messageText(step.error)}
    </ResultRow>
  ) : (
    <ResultRow title={title} status={statuses[step.verdict.status]} figure={durationText(step.ms)}>
      {messageText(step.verdict)}
    </ResultRow>
  );
}
