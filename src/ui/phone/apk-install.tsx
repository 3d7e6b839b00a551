import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import type { DeviceInfo } from "../../core/device.ts";
import { Alert } from "../components/alert.tsx";
import { ConfirmDialog } from "../components/confirm-dialog.tsx";
import { Icon, Spinner } from "../components/icon.tsx";
import { installApk, installations, isInstalling, offerApk, setInstallation } from "../state/apk.ts";
import { t } from "../text/text.ts";

interface Props {
  phone: DeviceInfo;
}

function canInstall({ deviceId, state }: DeviceInfo): boolean {
  return state === "online" && !isInstalling(deviceId);
}

export function ApkDropZone({ phone, children }: Props & { children: ComponentChildren }): JSX.Element {
  const hovering = useSignal(false);
  return (
    <div
      class="drop-zone"
      onDragOver={(event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        // Also when it is refused, or the browser would leave the page to open the file.
        event.preventDefault();
        hovering.value = canInstall(phone);
        event.dataTransfer.dropEffect = hovering.value ? "copy" : "none";
      }}
      onDragLeave={() => (hovering.value = false)}
      onDrop={(event) => {
        event.preventDefault();
        hovering.value = false;
        if (canInstall(phone)) offerApk(phone.deviceId, event.dataTransfer?.files[0]);
      }}
    >
      {children}
      {hovering.value && <p class="drop-hint">{t("apk.drop")}</p>}
    </div>
  );
}

export function ApkButton({ phone }: Props): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <button
        type="button"
        class="small"
        disabled={!canInstall(phone)}
        onClick={() => chooser.current?.click()}
      >
        {t("apk.choose")}
      </button>
      <input
        ref={chooser}
        type="file"
        accept=".apk"
        hidden
        onChange={({ currentTarget }) => {
          offerApk(phone.deviceId, currentTarget.files?.[0]);
          currentTarget.value = ""; // Or choosing the same file again would be no change.
        }}
      />
    </>
  );
}

/** The confirmation, the progress and the result. */
export function ApkInstallation({ phone }: Props): JSX.Element | null {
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
  return amount.toLocaleString(undefined, { style: "unit", unit, maximumFractionDigits: 1 });
}
