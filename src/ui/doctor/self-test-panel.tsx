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
import { Button } from "../components/button.tsx";
import { Callout } from "../components/callout.tsx";
import { ConfirmButton } from "../components/confirm-dialog.tsx";
import { sessionLink } from "../state/route.ts";
import { control, sessionOn } from "../state/sessions.ts";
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
  const latest = selfTests.value[deviceId];
  const owner = sessionOn(deviceId);
  const disabled = state !== "online" || latest === "running" || owner !== undefined;
  return (
    <>
      <div class="button-row">
        <button type="button" disabled={disabled} onClick={() => void runSelfTest(deviceId, false)}>
          {t("selfTest.run")}
        </button>
        <ConfirmButton
          label={t("selfTest.runTouch")}
          disabled={disabled}
          title={t("selfTest.question")}
          confirmLabel={t("selfTest.confirm")}
          onConfirm={() => runSelfTest(deviceId, true)}
        >
          <p>{t("selfTest.plan")}</p>
          <ol class="numbered">
            {touchSteps.map(({ id }) => (
              <li key={id}>{t(`selfTest.step.${id}`)}</li>
            ))}
          </ol>
          <p>{t("selfTest.planHelp")}</p>
        </ConfirmButton>
        {owner && latest === "running" && (
          <Button
            icon="stop"
            label={t("session.stop")}
            class="danger"
            onClick={() => void control("cancel", { sessionId: owner.sessionId })}
          />
        )}
      </div>
      {owner && latest !== "running" && (
        <small>
          {t("selfTest.phoneBusy")} <a href={sessionLink(owner.sessionId)}>{t("selfTest.showOwner")}</a>
        </small>
      )}
      {latest === "running" ? (
        <Callout tone="active" role="status" text={t("selfTest.running")} />
      ) : (
        latest && (latest.ok ? <Results test={latest.value} /> : <Alert error={latest.error} />)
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
