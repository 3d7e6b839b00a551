import type { JSX } from "preact";
import type { DeviceInfo } from "../../core/device.ts";
import { Alert } from "../components/alert.tsx";
import { Callout } from "../components/callout.tsx";
import type { Tone } from "../components/tone.ts";
import { disconnect, reconnect } from "../state/phones.ts";
import { t } from "../i18n/text.ts";
import { DoctorLink } from "./doctor-link.tsx";

export const connectionTones: Record<DeviceInfo["state"], Tone> = {
  connecting: "active",
  unauthorized: "warning",
  online: "good",
  offline: "bad",
};

/** What a phone that is not online is waiting for. */
export function ConnectionState({ phone }: { phone: DeviceInfo }): JSX.Element | null {
  if (phone.state === "online") return null;
  if (phone.state === "offline") {
    return (
      <div class="stack">
        <Alert error={phone.error} />
        <button type="button" onClick={() => void reconnect(phone.deviceId)}>
          {t("phone.reconnect")}
        </button>
        <DoctorLink label={t("doctor.linkError")} deviceId={phone.deviceId} />
      </div>
    );
  }
  return (
    <Callout
      tone="active"
      text={t(phone.state === "unauthorized" ? "phone.unauthorizedHelp" : "phone.connecting")}
    />
  );
}

export function DisconnectButton({ phone: { deviceId, state } }: { phone: DeviceInfo }): JSX.Element {
  return (
    <button type="button" class="small" onClick={() => void disconnect(deviceId)}>
      {t(state === "connecting" || state === "unauthorized" ? "dialog.cancel" : "phone.disconnect")}
    </button>
  );
}
