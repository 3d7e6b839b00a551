import { signal } from "@preact/signals";
import type { DeviceInfo } from "../../core/device.ts";
import type { TaplineError } from "../../core/messages/errors.ts";
import { call } from "../engine.ts";

export type Installation = { file: File } & (
  | { stage: "offered" | "installing" | "installed" }
  | { stage: "failed"; error: TaplineError }
);

/** By phone. An installation outlives the panel that began it. */
export const installations = signal<Readonly<Record<string, Installation | undefined>>>({});

export function setInstallation(deviceId: string, installation: Installation | undefined): void {
  installations.value = { ...installations.value, [deviceId]: installation };
}

function isInstalling(deviceId: string): boolean {
  return installations.value[deviceId]?.stage === "installing";
}

export function canInstall({ deviceId, state }: DeviceInfo): boolean {
  return state === "online" && !isInstalling(deviceId);
}

export function offerApk(deviceId: string, file: File): void {
  if (!isInstalling(deviceId)) setInstallation(deviceId, { file, stage: "offered" });
}

export async function installApk(deviceId: string, file: File): Promise<void> {
  setInstallation(deviceId, { file, stage: "installing" });
  const result = await call("install_apk", { deviceId, file });
  setInstallation(
    deviceId,
    result.ok ? { file, stage: "installed" } : { file, stage: "failed", error: result.error },
  );
}
