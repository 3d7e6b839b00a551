import { AdbDaemonWebUsbDevice } from "@yume-chan/adb-daemon-webusb";
import { deferred, ignoreErrors } from "../../core/async/abort.ts";
import { createError, isNamed, type CodedError } from "../../core/messages/errors.ts";
import { authorize } from "./authorize.ts";
import type { PhoneConnection } from "./phone-connection.ts";

export async function openUsbConnection(bus: USB, phone: AdbDaemonWebUsbDevice): Promise<PhoneConnection> {
  const lost = deferred();
  const onDisconnect = ({ device }: USBConnectionEvent): void => {
    if (device === phone.raw) lost.resolve();
  };
  const release = async (): Promise<void> => {
    bus.removeEventListener("disconnect", onDisconnect);
    await ignoreErrors(() => phone.raw.close());
  };
  bus.addEventListener("disconnect", onDisconnect);
  try {
    const packets = await phone.connect();
    return {
      kind: "usb",
      authenticate: (onPrompt, signal) => authorize(packets, phone.serial, onPrompt, signal),
      lost: lost.promise,
      lostError: createError("phone.lost"),
      release,
    };
  } catch (error) {
    await release();
    throw explainOpenFailure(error) ?? error;
  }
}

function explainOpenFailure(error: unknown): CodedError | undefined {
  // With an adb server running, selectConfiguration can fail first, with a plain NetworkError.
  if (error instanceof AdbDaemonWebUsbDevice.DeviceBusyError || isNamed(error, "NetworkError"))
    return createError("usb.busy");
  if (isNamed(error, "SecurityError")) return createError("usb.denied");
  return isNamed(error, "NotFoundError") ? createError("phone.lost") : undefined;
}

/** Works around bugs in adb 2.6.4 and adb-daemon-webusb 2.3.2 that show when a phone is unplugged in a worker. */
export function tolerateUnplugs(scope: typeof globalThis): void {
  // It reads a global `closed`, which only windows have.
  if (!("closed" in (scope as object))) Object.assign(scope, { closed: false });
  // It leaves failed transfers unhandled. The bus's disconnect event reports the unplug itself.
  scope.addEventListener("unhandledrejection", (event) => {
    const transferErrors = ["NetworkError", "NotFoundError", "InvalidStateError", "AbortError"];
    if (event.reason instanceof DOMException && transferErrors.includes(event.reason.name))
      event.preventDefault();
    // The same goes for a write that was waiting for the phone's acknowledgement. It has no error type.
    if (event.reason instanceof Error && event.reason.message === "Socket closed") event.preventDefault();
  });
}
