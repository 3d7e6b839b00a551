import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { DeviceInfo } from "../../core/device.ts";
import { Icon } from "../components/icon.tsx";
import { establishedPhones } from "../state/phones.ts";
import { messageText, t } from "../i18n/text.ts";
import { ApkButton } from "./apk-install.tsx";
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
    <section class="phone-panel stack" aria-label={name}>
      <div class="spread">
        <div class="phone-title">
          {establishedPhones.value.length > 1 ? <PhonePicker shown={phone} /> : <h2>{name}</h2>}
          <p class="facts" aria-live="polite">
            <span class="dotted" data-tone={connectionTones[state]}>
              {t(`phone.${state}`)}
            </span>
            {online && capture && <span>{t(`capture.${capture}`)}</span>}
          </p>
        </div>
        <PopOutButton phone={phone} />
        <DisconnectButton phone={phone} />
      </div>
      <ConnectionState phone={phone} />
      {online && captureError && (
        <p class="callout" data-tone="warning" role="note">
          <Icon name="info" />
          <span>{messageText(captureError)}</span>
        </p>
      )}
      {online && touchError && (
        <p class="callout" data-tone="warning" role="alert">
          <Icon name="info" />
          <span>{messageText(touchError)}</span>
        </p>
      )}
      <PhoneControls phone={phone} />
      <div class="phone-tools button-row">
        <ApkButton phone={phone} />
        {online && <DoctorLink label={t("doctor.linkPhone")} deviceId={deviceId} />}
      </div>
      <details onToggle={({ currentTarget }) => (adding.value = currentTarget.open)}>
        <summary>{t("connect.another")}</summary>
        {adding.value && <ConnectOptions />}
      </details>
      <ConnectProgress />
    </section>
  );
}
