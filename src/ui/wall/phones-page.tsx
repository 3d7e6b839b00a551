import type { JSX } from "preact";
import { maxDemoPhones } from "../../core/device.ts";
import { BridgesPanel } from "../bridges/bridges-panel.tsx";
import { Alert } from "../components/alert.tsx";
import { Empty } from "../components/empty.tsx";
import { Icon } from "../components/icon.tsx";
import { DoctorLink } from "../phone/doctor-link.tsx";
import { chooseUsbPhone, connect, connectError, nextDemoNumber, phones } from "../state/phones.ts";
import { pageLink } from "../state/route.ts";
import { t } from "../i18n/text.ts";
import { Tile } from "./tile.tsx";

export function PhonesPage(): JSX.Element {
  const number = nextDemoNumber.value;
  return (
    <main class="page phones-page">
      <header class="page-header">
        <div>
          <h1>{t("wall.title")}</h1>
          <p>{t("wall.lead")}</p>
        </div>
        <div class="button-row">
          <button
            type="button"
            disabled={number === undefined}
            title={number === undefined ? t("wall.allDemos", { count: maxDemoPhones }) : undefined}
            onClick={() => void connect({ kind: "demo", number })}
          >
            {t("wall.addDemo")}
          </button>
          <button type="button" class="primary" onClick={() => void chooseUsbPhone()}>
            <Icon name="phone" />
            {t("connect.usb")}
          </button>
        </div>
      </header>
      <Alert error={connectError.value} />
      {connectError.value && <DoctorLink label={t("doctor.linkError")} />}
      {phones.value.length > 0 ? (
        <ul class="wall" aria-label={t("wall.title")}>
          {phones.value.map((phone) => (
            <Tile key={phone.deviceId} phone={phone} />
          ))}
        </ul>
      ) : (
        <Empty icon="phone" title={t("wall.empty")} help={t("wall.emptyHelp")} />
      )}
      <BridgesPanel />
      <a href={pageLink("agents")}>{t("wall.agents")}</a>
    </main>
  );
}
