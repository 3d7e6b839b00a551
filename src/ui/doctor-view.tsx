import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Alert } from "./components/alert.tsx";
import { ConnectOptions, ConnectProgress } from "./phone/connect.tsx";
import { PhonePanel } from "./phone/phone-panel.tsx";
import { chosenPhoneId, phones, shownPhone } from "./state/phones.ts";
import { homeLink } from "./state/route.ts";
import { t } from "./text/text.ts";
import { Checklist } from "./doctor/checklist.tsx";
import { Examination } from "./doctor/examination.ts";
import { Report } from "./doctor/report-panel.tsx";
import { SelfTestPanel } from "./doctor/self-test-panel.tsx";

const recheckMs = 3000;

export function DoctorView(): JSX.Element {
  const shown = shownPhone.value;
  const phone =
    phones.value.find(({ deviceId }) => deviceId === chosenPhoneId.value) ?? shown ?? phones.value[0];
  const examination = useMemo(() => new Examination(phone?.deviceId), [phone?.deviceId]);

  useEffect(
    () => examination.startOver(),
    [examination, phone?.state, phone?.capture, phone?.captureError?.messageKey],
  );
  useEffect(() => {
    const timer = setInterval(() => document.hidden || examination.recheckUnresolved(), recheckMs);
    return () => clearInterval(timer);
  }, [examination]);

  const checks = examination.checks.value;
  const isShown = shown !== undefined && shown === phone;
  return (
    <main class="doctor">
      <div class="doctor-content">
        <header class="stack">
          <a href={homeLink}>{t(shown ? "doctor.backToTask" : "doctor.back")}</a>
          <h1>{t("doctor.title")}</h1>
          <p>{t("doctor.lead")}</p>
        </header>
        {!isShown && (
          <ConnectOptions>
            <ConnectProgress />
          </ConnectOptions>
        )}
        <Alert error={examination.error.value} />
        <Checklist checks={checks} onCheckAgain={() => examination.startOver()} />
        <SelfTestPanel key={phone?.deviceId} phone={phone} />
        <Report phone={phone} checks={checks} />
      </div>
      {isShown && <PhonePanel key={shown.deviceId} phone={shown} />}
    </main>
  );
}
