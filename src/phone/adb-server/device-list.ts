import type { ServerDevice } from "../../core/device.ts";
import { createError } from "../../core/messages/errors.ts";

export interface ListedDevice extends ServerDevice {
  /** The server gives a new one at each plug-in. */
  transportId: bigint;
}

// A serial can hold spaces, as in "adb-X (2)._adb-tls-connect._tcp", so the state is found by its name.
const listLine =
  /^(.+?) +(device|offline|unauthorized|authorizing|connecting|no permissions|bootloader|recovery|rescue|sideload|detached|host|unknown)( .*)? transport_id:(\d+)/;

/** The answer to `devices -l`. The library's own parser drops every device that is offline. */
export function parseDeviceList(text: string): ListedDevice[] {
  return text.split("\n").flatMap((line) => {
    const [, serial, state, details = "", transportId] = listLine.exec(line) ?? [];
    if (!serial || !state || !transportId) return [];
    const model = / model:(\S+)/.exec(details)?.[1]?.replaceAll("_", " ") ?? null;
    return [{ serial, state, model, transportId: BigInt(transportId) }];
  });
}

/** The one device of that serial, if it is ready or can become so once its owner allows it. */
export function pickDevice(devices: ListedDevice[], serial: string): ListedDevice {
  const [device, twin] = devices.filter((each) => each.serial === serial);
  if (!device) throw createError("server.unlisted", { serial });
  if (twin) throw createError("server.twins", { serial });
  const { state } = device;
  if (state === "no permissions") throw createError("server.noPermission", { serial });
  if (!["device", "unauthorized", "authorizing"].includes(state))
    throw createError("server.notReady", { serial, state });
  return device;
}
