import type { JSX } from "preact";
import { publicAddress } from "../../core/bridge-address.ts";
import type { BridgeInfo } from "../../core/device.ts";
import { Alert } from "../components/alert.tsx";
import { Spinner } from "../components/icon.tsx";
import type { Tone } from "../components/tone.ts";
import { call } from "../engine.ts";
import { ExposureWarning } from "./bridge-notes.tsx";
import { ServerDevices } from "./server-devices.tsx";
import { t } from "../i18n/text.ts";
import { useWork } from "../components/use-work.ts";

const tones: Record<BridgeInfo["state"], Tone> = {
  connecting: "active",
  online: "good",
  waiting: "warning",
  disconnected: "neutral",
};

export function BridgeItem({ bridge }: { bridge: BridgeInfo }): JSX.Element {
  const { kind, url, state } = bridge;
  const name = publicAddress(url).replace(/\/$/, "");
  const calling = useWork();
  const forgetting = useWork();
  const isAway = state === "waiting" || state === "disconnected";
  const callNow = (): void =>
    void calling.run(() =>
      kind === "bridge" ? call("connect", { kind, url }) : call("add_adb_server", { url }),
    );
  return (
    <li class="bridge-card card padded stack">
      <div class="spread">
        <div>
          <strong>{name}</strong>
          <div class="facts">
            <span class="dotted" data-tone={tones[state]} aria-live="polite">
              {t(`bridges.state.${state}`)}
            </span>
            <span>{t(`bridges.route.${kind}`)}</span>
          </div>
        </div>
        <div class="button-row">
          {isAway && (
            <button type="button" class="small" aria-busy={calling.isBusy} onClick={callNow}>
              {calling.isBusy && <Spinner />}
              {t(state === "waiting" ? "bridges.retry" : "bridges.connect")}
            </button>
          )}
          <button
            type="button"
            class="small quiet"
            aria-label={t("bridges.forgetNamed", { name })}
            onClick={() => void forgetting.run(() => call("forget_bridge", { url }))}
          >
            {t("bridges.forget")}
          </button>
        </div>
      </div>
      <ExposureWarning address={url} />
      <Alert error={forgetting.error} />
      {isAway && <Alert tone="warning" error={bridge.error ?? calling.error} />}
      {kind === "adb_server" && state === "online" && <ServerDevices bridge={bridge} />}
    </li>
  );
}
