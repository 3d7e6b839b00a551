import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { DeviceInfo } from "../../core/device.ts";
import { t } from "../i18n/text.ts";
import type { Send } from "./input-queue.ts";
import { LiveCanvas } from "./live-canvas.tsx";

interface Props {
  phone: DeviceInfo;
  send: Send;
  isOneOfSeveral?: boolean;
}

const fullSide = 4096;
const sharedSide = 960;

/** The view that takes the person's pointer and keys. */
export function LiveScreen({ phone: { deviceId, state, name }, send, isOneOfSeveral }: Props): JSX.Element {
  const helpId = useId();
  const online = state === "online";
  return (
    <div class="live-screen">
      <LiveCanvas
        deviceId={deviceId}
        online={online}
        maxSide={isOneOfSeveral ? sharedSide : fullSide}
        label={isOneOfSeveral ? t("phone.screenOf", { name }) : t("phone.screen")}
        describedBy={helpId}
        send={send}
      />
      <small id={helpId} hidden={isOneOfSeveral ?? !online}>
        {t("phone.screenHelp")}
      </small>
    </div>
  );
}
