import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Alert } from "../components/alert.tsx";
import { ConnectOptions, ConnectProgress } from "../phone/connect.tsx";
import { PhonePanel } from "../phone/phone-panel.tsx";
import { PhonePicker } from "../phone/phone-picker.tsx";
import { chosenPhoneIds, phones, shownPhone } from "../state/phones.ts";
import { homeLink } from "../state/route.ts";
import { t } from "../i18n/text.ts";
import { Checklist } from "./checklist.tsx";
import { Examination } from "./examination.ts";
import { Report } from "./report-panel.tsx";
import { SelfTestPanel } from "./self-test-panel.tsx";

const recheckMs = 3000;

export function DoctorView(): JSX.Element {
  const shown = shownPhone.value;
  // The checklist may also be about a phone that never came online.
  const listed = phones.value;
  const meant = listed.filter(
    ({ deviceId }) => listed.length === 1 || chosenPhoneIds.value.includes(deviceId),
  );
  const phone = meant.length === 1 ? meant[0] : undefined;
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
  const needsChoice = !phone && listed.length > 1;
  const isShown = shown !== undefined && shown === phone;
  return (
    <main class="doctor">
      <div class="doctor-content">
        <header class="stack">
          <a class="back-link" href={homeLink}>
            {t(shown ? "doctor.backToTask" : "doctor.back")}
          </a>
          <h1>{t("doctor.title")}</h1>
          <p>{t(needsChoice ? "doctor.choose" : "doctor.lead")}</p>
          {!isShown && listed.length > 1 && <PhonePicker shown={phone} among={listed} />}
        </header>
        {!isShown && !needsChoice && (
          <ConnectOptions>
            <ConnectProgress />
          </ConnectOptions>
        )}
        <Alert error={examination.error.value} />
        {!needsChoice && (
          <>
            <Checklist checks={checks} onCheckAgain={() => examination.startOver()} />
            <SelfTestPanel key={phone?.deviceId} phone={phone} />
            <Report phone={phone} checks={checks} />
          </>
        )}
      </div>
      {isShown && <PhonePanel key={shown.deviceId} phone={shown} />}
    </main>
  );
}
