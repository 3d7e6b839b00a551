import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { DeviceInfo } from "../../core/device.ts";
import { Status } from "../components/badge.tsx";
import { Callout } from "../components/callout.tsx";
import { FileButton } from "../components/files.tsx";
import { InspectButton, InspectorLayer, InspectorPanel } from "../inspector/inspector.tsx";
import { canInstall, offerApk } from "../state/apk.ts";
import { establishedPhones } from "../state/phones.ts";
import { messageText, t } from "../i18n/text.ts";
import { ConnectOptions, ConnectProgress } from "./connect.tsx";
import { ConnectionState, connectionTones, DisconnectButton } from "./connection-state.tsx";
import { DoctorLink } from "./doctor-link.tsx";
import { PhoneControls } from "./phone-controls.tsx";
import { PhonePicker } from "./phone-picker.tsx";
import { PopOutButton } from "./pop-out-button.tsx";

export function PhonePanel({ phone }: { phone: DeviceInfo }): JSX.Element {
  const { deviceId, name, state, capture, captureError, touchError } = phone;
  const online = state === "online";
  const adding = useSignal(false);
  return (
    <>
      <section class="phone-panel stack" aria-label={name}>
        <div class="spread">
          <div class="phone-title">
            {establishedPhones.value.length > 1 ? <PhonePicker shown={phone} /> : <h2>{name}</h2>}
            <p class="facts" aria-live="polite">
              <Status tone={connectionTones[state]} text={t(`phone.${state}`)} />
              {online && capture && <span>{t(`capture.${capture}`)}</span>}
            </p>
          </div>
          <InspectButton phone={phone} />
          <PopOutButton phone={phone} />
          <DisconnectButton phone={phone} />
        </div>
        <ConnectionState phone={phone} />
        {online && captureError && (
          <Callout tone="warning" role="note" icon="info" text={messageText(captureError)} />
        )}
        {online && touchError && (
          <Callout tone="warning" role="alert" icon="info" text={messageText(touchError)} />
        )}
        <PhoneControls phone={phone} />
        <div class="phone-tools button-row">
          <FileButton
            class="small"
            accept=".apk"
            disabled={!canInstall(phone)}
            onFiles={([file]) => offerApk(deviceId, file)}
          >
            {t("apk.choose")}
          </FileButton>
          {online && <DoctorLink label={t("doctor.linkPhone")} deviceId={deviceId} />}
        </div>
        <details onToggle={({ currentTarget }) => (adding.value = currentTarget.open)}>
          <summary>{t("connect.another")}</summary>
          {adding.value && <ConnectOptions showsProgress={false} />}
        </details>
        <ConnectProgress />
        <InspectorLayer />
      </section>
      <InspectorPanel phone={phone} />
    </>
  );
}
