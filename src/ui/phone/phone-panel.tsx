import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { DeviceInfo } from "../../core/device.ts";
import type { TaplineError } from "../../core/errors.ts";
import { Alert } from "../components/alert.tsx";
import { Icon } from "../components/icon.tsx";
import type { Tone } from "../components/tone.ts";
import { sendInput } from "../engine.ts";
import { chosenPhoneId, establishedPhones } from "../state/phones.ts";
import { errorText, t } from "../text/text.ts";
import { ApkButton, ApkDropZone, ApkInstallation } from "./apk-install.tsx";
import { ConnectOptions, ConnectProgress } from "./connect.tsx";
import { ConnectionState, DisconnectButton, phoneName } from "./connection-state.tsx";
import { DoctorLink } from "./doctor-link.tsx";
import { HoldLine } from "./hold-line.tsx";
import { inputQueue } from "./input-queue.ts";
import { LiveScreen } from "./live-screen.tsx";

const tones: Record<DeviceInfo["state"], Tone> = {
  connecting: "active",
  unauthorized: "warning",
  online: "good",
  offline: "bad",
};

const buttons = [
  { name: "back", key: "back" },
  { name: "home", key: "home" },
  { name: "recents", key: "app_switch" },
  { name: "wake", key: "wake" },
] as const;

export function PhonePanel({ phone }: { phone: DeviceInfo }): JSX.Element {
  const { deviceId, state, capture, captureError } = phone;
  const online = state === "online";
  const inputError = useSignal<TaplineError | null>(null);
  const adding = useSignal(false);
  const send = useMemo(
    () =>
      inputQueue(async (input) => {
        const result = await sendInput(deviceId, input);
        // A refusal stays until the next click, or typing on would wipe it before it is read.
        if (input.type === "down") inputError.value = null;
        // A lost connection is reported by the phone's state, which also knows when it is back.
        if (!result.ok && result.error.recovery !== "reconnect") inputError.value = result.error;
      }),
    [deviceId],
  );

  return (
    <section class="phone-panel stack" aria-label={phoneName(phone)}>
      <div class="spread">
        <div class="phone-title">
          {establishedPhones.value.length > 1 ? <Picker shown={phone} /> : <h2>{phoneName(phone)}</h2>}
          <p class="facts" aria-live="polite">
            <span class="dotted" data-tone={tones[state]}>
              {t(`phone.${state}`)}
            </span>
            {online && capture && <span>{t(`capture.${capture}`)}</span>}
          </p>
        </div>
        <DisconnectButton phone={phone} />
      </div>
      <ConnectionState phone={phone} />
      {online && captureError && (
        <p class="callout" data-tone="warning" role="note">
          <Icon name="info" />
          <span>{errorText(captureError)}</span>
        </p>
      )}
      <ApkDropZone phone={phone}>
        <LiveScreen deviceId={deviceId} online={online} send={send} />
      </ApkDropZone>
      <div class="phone-buttons">
        {buttons.map(({ name, key }) => (
          <button
            key={name}
            type="button"
            class="quiet"
            disabled={!online}
            onClick={() => send({ type: "key", key })}
          >
            <Icon name={name} />
            {t(`phone.${name}`)}
          </button>
        ))}
      </div>
      <Alert error={inputError.value} />
      <HoldLine deviceId={deviceId} />
      <ApkInstallation phone={phone} />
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

function Picker({ shown }: { shown: DeviceInfo }): JSX.Element {
  return (
    <select
      aria-label={t("phone.picker")}
      value={shown.deviceId}
      onChange={({ currentTarget }) => (chosenPhoneId.value = currentTarget.value)}
    >
      {establishedPhones.value.map((phone) => (
        <option key={phone.deviceId} value={phone.deviceId}>
          {phoneName(phone)}
        </option>
      ))}
    </select>
  );
}
