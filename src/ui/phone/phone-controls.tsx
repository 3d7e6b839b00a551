import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useId, useMemo } from "preact/hooks";
import type { DeviceInfo } from "../../core/device.ts";
import type { TaplineError } from "../../core/messages/errors.ts";
import { Alert } from "../components/alert.tsx";
import { DropZone } from "../components/files.tsx";
import { Icon } from "../components/icon.tsx";
import { sendInput } from "../engine.ts";
import { t } from "../i18n/text.ts";
import { canInstall, offerApk } from "../state/apk.ts";
import { HoldLine } from "./hold-line.tsx";
import { inputQueue } from "./input-queue.ts";
import { ApkInstallation } from "./apk-installation.tsx";
import { LiveCanvas } from "./live-canvas.tsx";

const fullSide = 4096;
const sharedSide = 960;

const buttons = [
  { name: "back", key: "back" },
  { name: "home", key: "home" },
  { name: "recents", key: "app_switch" },
  { name: "wake", key: "wake" },
] as const;

/** The live view and the keys under it, with which the person operates one phone. */
export function PhoneControls(props: { phone: DeviceInfo; isOneOfSeveral?: boolean }): JSX.Element {
  const { phone, isOneOfSeveral } = props;
  const { deviceId } = phone;
  const online = phone.state === "online";
  const helpId = useId();
  const inputError = useSignal<TaplineError | null>(null);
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
    <>
      <DropZone
        hint={t("apk.drop")}
        disabled={!canInstall(phone)}
        onFiles={([file]) => offerApk(deviceId, file)}
      >
        <div class="live-screen">
          <LiveCanvas
            deviceId={deviceId}
            online={online}
            maxSide={isOneOfSeveral ? sharedSide : fullSide}
            label={isOneOfSeveral ? t("phone.screenOf", { name: phone.name }) : t("phone.screen")}
            describedBy={helpId}
            send={send}
          />
          <small id={helpId} hidden={isOneOfSeveral ?? !online}>
            {t("phone.screenHelp")}
          </small>
        </div>
      </DropZone>
      <div class="phone-buttons">
        {buttons.map(({ name, key }) => (
          <button
            key={name}
            type="button"
            class="quiet"
            title={isOneOfSeveral ? t(`phone.${name}`) : undefined}
            disabled={!online}
            onClick={() => send({ type: "key", key })}
          >
            <Icon name={name} />
            <span class={isOneOfSeveral ? "visually-hidden" : undefined}>{t(`phone.${name}`)}</span>
          </button>
        ))}
      </div>
      <Alert error={inputError.value} />
      {!isOneOfSeveral && <HoldLine deviceId={deviceId} />}
      <ApkInstallation phone={phone} />
    </>
  );
}
