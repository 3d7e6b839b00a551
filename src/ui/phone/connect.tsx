import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { ExposedPhones, ExposureWarning, MoreRoutesLink } from "../bridges/bridge-notes.tsx";
import { Alert } from "../components/alert.tsx";
import { Field } from "../components/field.tsx";
import { Icon } from "../components/icon.tsx";
import {
  arrivingPhones,
  bridgeAddress,
  chooseUsbPhone,
  connect,
  connectError,
  nextDemoNumber,
} from "../state/phones.ts";
import { t } from "../i18n/text.ts";
import { ConnectionState, DisconnectButton } from "./connection-state.tsx";
import { DoctorLink } from "./doctor-link.tsx";

/** The ways to reach a phone. Its children go right under the buttons. */
export function ConnectOptions({ children }: { children?: ComponentChildren }): JSX.Element {
  const titleId = useId();
  function connectBridge(event: Event): void {
    event.preventDefault();
    void connect({ kind: "bridge", url: bridgeAddress.value.trim() });
  }
  return (
    <div class="connect stack">
      <div class="connect-buttons">
        <button type="button" class="primary" onClick={() => void chooseUsbPhone()}>
          <Icon name="phone" />
          {t("connect.usb")}
        </button>
        <button type="button" onClick={() => void connect({ kind: "demo", number: nextDemoNumber.value })}>
          {t("connect.demo")}
        </button>
      </div>
      {children}
      <form class="bridge" aria-labelledby={titleId} onSubmit={connectBridge}>
        <h2 id={titleId}>{t("connect.bridge")}</h2>
        <Field
          label={t("connect.bridgeAddress")}
          text={bridgeAddress}
          placeholder={t("connect.bridgeExample")}
          required
        />
        <button>{t("connect.submit")}</button>
      </form>
      <ExposureWarning address={bridgeAddress.value} />
      <MoreRoutesLink />
    </div>
  );
}

/** Phones that have not come online yet, and why the last attempt failed. */
export function ConnectProgress(): JSX.Element {
  return (
    <>
      <Alert error={connectError.value} />
      {connectError.value && <DoctorLink label={t("doctor.linkError")} />}
      <ExposedPhones />
      <div class="arrivals stack" aria-live="polite">
        {arrivingPhones.value.map((phone) => (
          <div class="arrival card stack" key={phone.deviceId}>
            <div class="spread">
              <strong>{phone.name}</strong>
              <DisconnectButton phone={phone} />
            </div>
            <ConnectionState phone={phone} />
          </div>
        ))}
      </div>
    </>
  );
}
