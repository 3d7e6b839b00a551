import type { ErrorCode } from "./error-codes.ts";

/** What can go wrong on the way to a phone on USB. */
export const usbErrors = {
  "usb.noneGranted": [
    "device_not_found",
    "This page has no access to a plugged-in phone. Plug one in and press “Connect a phone”.",
  ],
  "usb.serialNotFound": [
    "device_not_found",
    "No phone with serial {serial} is plugged in and granted. Plug it in and press “Connect a phone”.",
  ],
  "usb.several": ["invalid_arguments", "Several phones are plugged in. Name one by its serial: {serials}."],
  "usb.twins": [
    "invalid_arguments",
    "Several plugged-in phones have the serial {serial}. Press “Connect a phone” to choose one, or use its id from “devices”.",
  ],
  "usb.twinMoved": [
    "device_offline",
    "This phone is still away: the one that came back only shares its serial. Plug this one in again.",
  ],
  "usb.busy": [
    "device_busy",
    "Another program holds this phone. Run “adb kill-server”, close Android Studio and other Tapline tabs, then connect again.",
  ],
  "usb.denied": [
    "device_access_denied",
    "The operating system refused access to the phone. On Linux add a udev rule for it; on Windows install its WinUSB driver. Then plug it in again.",
  ],
} as const satisfies Record<string, readonly [ErrorCode, string]>;
