import type { JSX } from "preact";
import type { DeviceInfo } from "../../core/device.ts";
import { Alert } from "../components/alert.tsx";
import { ConfirmDialog } from "../components/confirm-dialog.tsx";
import { Icon, Spinner } from "../components/icon.tsx";
import { installApk, installations, setInstallation } from "../state/apk.ts";
import { locale } from "../i18n/language.ts";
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
        onAnswer={(confirmed) => (confirmed ? void installApk(deviceId, file) : dismiss())}
      >
        <p>{t("apk.warning", { size: sizeText(file), phone: phone.name })}</p>
      </ConfirmDialog>
    );
  }
  return (
    <div class="installation">
      {installation.stage === "failed" ? (
        <Alert error={installation.error} />
      ) : (
        <p class="callout" data-tone={stage === "installed" ? "good" : "active"} role="status">
          {stage === "installed" ? <Icon name="check" /> : <Spinner />}
          <span>{t(stage === "installed" ? "apk.installed" : "apk.installing", { name })}</span>
        </p>
      )}
      {stage !== "installing" && (
        <button type="button" class="small quiet" aria-label={t("apk.dismiss")} onClick={dismiss}>
          <Icon name="close" />
        </button>
      )}
    </div>
  );
}

function sizeText({ size }: File): string {
  const [unit, amount] = size < 1e6 ? ["kilobyte", Math.ceil(size / 1e3)] : ["megabyte", size / 1e6];
  return amount.toLocaleString(locale.value, { style: "unit", unit, maximumFractionDigits: 1 });
}
