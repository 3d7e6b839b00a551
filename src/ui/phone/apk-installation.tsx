import type { JSX } from "preact";
import type { DeviceInfo } from "../../core/device.ts";
import { Alert } from "../components/alert.tsx";
import { IconButton } from "../components/button.tsx";
import { Callout } from "../components/callout.tsx";
import { ConfirmDialog } from "../components/confirm-dialog.tsx";
import { bytesText } from "../i18n/amounts.ts";
import { installApk, installations, setInstallation } from "../state/apk.ts";
import { t } from "../i18n/text.ts";

/** The confirmation, the progress and the result. */
export function ApkInstallation({ phone }: { phone: DeviceInfo }): JSX.Element | null {
  const { deviceId } = phone;
  const installation = installations.value[deviceId];
  if (!installation) return null;
  const { file, stage } = installation;
  const { name } = file;
  const dismiss = (): void => setInstallation(deviceId, undefined);

  if (stage === "offered") {
    return (
      <ConfirmDialog
        title={t("apk.question", { name })}
        confirmLabel={t("apk.install")}
        onConfirm={() => installApk(deviceId, file)}
        onClose={dismiss}
      >
        <p>{t("apk.warning", { size: bytesText(file.size), phone: phone.name })}</p>
      </ConfirmDialog>
    );
  }
  return (
    <div class="installation">
      {installation.stage === "failed" ? (
        <Alert error={installation.error} />
      ) : (
        <Callout
          tone={stage === "installed" ? "good" : "active"}
          role="status"
          text={t(`apk.${stage === "installed" ? stage : "installing"}`, { name })}
        />
      )}
      {stage !== "installing" && (
        <IconButton icon="close" label={t("common.dismiss")} class="small quiet" onClick={dismiss} />
      )}
    </div>
  );
}
