import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Alert } from "../components/alert.tsx";
import { ConnectOptions } from "../phone/connect.tsx";
import { PhonePanel } from "../phone/phone-panel.tsx";
import { PhonePicker } from "../phone/phone-picker.tsx";
import { chosenPhoneIds, phones, shownPhone } from "../state/phones.ts";
import { homeLink } from "../state/route.ts";
import { t } from "../i18n/text.ts";
import { Checklist } from "./checklist.tsx";
import { CheckRunner } from "./check-runner.ts";
import { Report } from "./report-panel.tsx";
import { SelfTestPanel } from "./self-test-panel.tsx";

const recheckMs = 3000;

export function DoctorView(): JSX.Element {
  const shown = shownPhone.value;
  // The checklist may also be about a phone that never came online.
  const listed = phones.value;
  const candidates = listed.filter(
    ({ deviceId }) => listed.length === 1 || chosenPhoneIds.value.includes(deviceId),
  );
  const phone = candidates.length === 1 ? candidates[0] : undefined;
  const runner = useMemo(() => new CheckRunner(phone?.deviceId), [phone?.deviceId]);

  useEffect(
    () => runner.startOver(),
    [runner, phone?.state, phone?.capture, phone?.captureError?.messageKey],
  );
  useEffect(() => {
    const timer = setInterval(() => document.hidden || runner.recheckUnresolved(), recheckMs);
    return () => clearInterval(timer);
  }, [runner]);

  const checks = runner.checks.value;
  const needsChoice = !phone && listed.length > 1;
  const isShown = shown !== undefined && shown === phone;
  return (
    <main class="doctor">
      <div class="doctor-content">
        <header class="stack">
          <a class="back-link" href={homeLink}>
            {t(shown ? "doctor.backToTask" : "doctor.back")}
          </a>
          <h1>{t("page.doctor")}</h1>
          <p>{t(needsChoice ? "doctor.choose" : "doctor.lead")}</p>
          {!isShown && listed.length > 1 && <PhonePicker shown={phone} among={listed} />}
        </header>
        {!isShown && !needsChoice && <ConnectOptions />}
        <Alert error={runner.error.value} />
        {!needsChoice && (
          <>
            <Checklist checks={checks} onCheckAgain={() => runner.startOver()} />
            <SelfTestPanel key={phone?.deviceId} phone={phone} />
            <Report phone={phone} checks={checks} />
          </>
        )}
      </div>
      {isShown && <PhonePanel key={shown.deviceId} phone={shown} />}
    </main>
  );
}
