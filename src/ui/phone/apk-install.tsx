import type { ComponentChildren, JSX } from "preact";
import type { DeviceInfo } from "../../core/device.ts";
import { DropZone, FileButton } from "../components/files.tsx";
import { isInstalling, offerApk } from "../state/apk.ts";
import { t } from "../i18n/text.ts";

interface Props {
  phone: DeviceInfo;
}

function canInstall({ deviceId, state }: DeviceInfo): boolean {
  return state === "online" && !isInstalling(deviceId);
}

export function ApkDropZone({ phone, children }: Props & { children: ComponentChildren }): JSX.Element {
  return (
    <DropZone
      hint={t("apk.drop")}
      disabled={!canInstall(phone)}
      onFiles={([file]) => offerApk(phone.deviceId, file)}
    >
      {children}
    </DropZone>
  );
}

export function ApkButton({ phone }: Props): JSX.Element {
  return (
    <FileButton
      class="small"
      accept=".apk"
      disabled={!canInstall(phone)}
      onFiles={([file]) => offerApk(phone.deviceId, file)}
    >
      {t("apk.choose")}
    </FileButton>
  );
}
