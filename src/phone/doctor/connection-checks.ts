import { isBridged, type DeviceInfo } from "../../core/device.ts";
import { finding, findingFrom, udev, type Finding } from "../../core/doctor.ts";
import { canDecodeH264 } from "../scrcpy/screen-decoder.ts";

// A connection passes these stages in order, so a failure in one says nothing about those after it.

export async function checkBrowser(): Promise<Finding> {
  if (!isSecureContext) return finding("browser.insecure");
  if (!("usb" in navigator)) return finding("browser.noUsb");
  return finding((await canDecodeH264()) ? "browser.ready" : "browser.noH264");
}

export function checkUsb({ kind, error }: DeviceInfo): Finding {
  if (isBridged(kind)) return finding("check.bridge");
  if (error?.messageKey === "usb.denied") return finding("usb.denied", udev);
  const isGone = error?.code === "device_not_found" || error?.code === "connection_lost";
  return isGone ? findingFrom("usb.gone", error) : finding("usb.granted");
}

export function checkInterface(device: DeviceInfo): Finding {
  if (isBridged(device.kind)) return finding("check.bridge");
  if (device.error?.messageKey === "usb.busy") return finding("interface.busy");
  const isClaimed = device.state !== "connecting" && checkUsb(device).status === "pass";
  return finding(isClaimed ? "interface.claimed" : "check.noPhone");
}

export function checkAuthorization(device: DeviceInfo): Finding {
  const { kind, state, error } = device;
  if (state === "online") return finding("authorization.accepted");
  if (state === "unauthorized") return finding("authorization.waiting");
  if (!error || (!isBridged(kind) && checkInterface(device).status !== "pass"))
    return finding("check.noPhone");
  return error.code === "device_unauthorized"
    ? finding("authorization.refused")
    : findingFrom("authorization.failed", error);
}
