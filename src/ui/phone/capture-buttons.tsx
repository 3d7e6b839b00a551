import type { JSX } from "preact";
import type { DeviceInfo } from "../../core/device.ts";
import { IconButton } from "../components/button.tsx";
import { useNow } from "../components/use-now.ts";
import { t } from "../i18n/text.ts";
import { recordings, saveRecording, saveScreenshot, startRecording } from "./captures.ts";

/** Saves a screenshot or a video of the phone. */
export function CaptureButtons({ phone: { deviceId, state } }: { phone: DeviceInfo }): JSX.Element {
  const online = state === "online";
  const recording = recordings.value.get(deviceId);
  return (
    <>
      <IconButton
        icon="camera"
        label={t("phone.screenshot")}
        disabled={!online}
        onClick={() => void saveScreenshot(deviceId)}
      />
      <IconButton
        icon={recording ? "stop" : "video"}
        label={t(recording ? "phone.stopVideo" : "phone.startVideo")}
        disabled={!online && !recording}
        onClick={() => void (recording ? saveRecording : startRecording)(deviceId)}
      />
      {recording && <RecordedTime since={recording.since} />}
    </>
  );
}

function RecordedTime({ since }: { since: number }): JSX.Element {
  const seconds = Math.floor((useNow() - since) / 1000);
  return (
    <span role="timer" title={t("phone.videoTime")}>
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </span>
  );
}
