import type { JSX } from "preact";
import type { DeviceInfo } from "../../core/device.ts";
import { LiveCanvas } from "../phone/live-canvas.tsx";
import "./wall.css";
import { t } from "../i18n/text.ts";

/** A read-only view, drawn no larger than it is shown. */
export function Thumbnail({ phone, height }: { phone: DeviceInfo; height: number }): JSX.Element {
  return (
    <div class="phone-thumbnail" style={{ "--screen-height": `${height}px` }}>
      <LiveCanvas
        deviceId={phone.deviceId}
        online={phone.state === "online"}
        maxSide={height * Math.min(2, Math.ceil(devicePixelRatio))}
        label={t("phone.screenOf", { name: phone.name })}
      />
    </div>
  );
}
