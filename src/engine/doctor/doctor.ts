import type { DeviceInfo } from "../../core/device.ts";
import { finding, findingFrom, type Check, type CheckId, type Finding } from "../../core/doctor.ts";
import { toCodedError } from "../../core/messages/errors.ts";
import { defaultSettings } from "../../core/settings.ts";
import type { ConnectedPhone } from "../../phone/connected-phone.ts";
import {
  checkAuthorization,
  checkBrowser,
  checkInterface,
  checkUsb,
} from "../../phone/doctor/connection-checks.ts";
import type { DoctorTarget } from "../../phone/doctor/doctor-target.ts";
import {
  checkAndroid,
  checkInput,
  checkTouch,
  checkTree,
  checkUnicode,
  checkVideo,
} from "../../phone/doctor/phone-checks.ts";
import type { Store } from "../../store/store.ts";
import type { Devices } from "../devices/devices.ts";
import type { Sessions } from "../sessions/sessions.ts";

export interface DoctorDeps {
  store: Store;
  devices: Devices;
  sessions: Sessions;
}

const megabyte = 1_000_000;
/** Room for about a thousand steps' screenshots. */
const lowStorageBytes = 100 * megabyte;

/** Runs the checks side by side. A check that throws is reported as a finding. */
export function examine(
  ids: readonly CheckId[],
  deviceId: string | undefined,
  deps: DoctorDeps,
): Promise<Check[]> {
  const { devices, store } = deps;
  const listed = devices.list();
  const soleId = listed.length === 1 ? listed[0]?.deviceId : undefined;
  const id = deviceId ?? soleId;
  const device = id === undefined ? undefined : devices.require(id);
  const absent = finding(!device && listed.length > 1 ? "check.severalPhones" : "check.noPhone");

  const onDevice = (check: (info: DeviceInfo) => Finding): Finding => (device ? check(device.info) : absent);
  const onPhone = async (check: (target: DoctorTarget) => Promise<Finding>): Promise<Finding> =>
    device?.phone ? check(await doctorTargetFor(device.info.deviceId, device.phone, deps)) : absent;

  const checks: Record<CheckId, () => Finding | Promise<Finding>> = {
    browser: checkBrowser,
    usb: () => (listed.length === 0 ? finding("usb.noPhone") : onDevice(checkUsb)),
    interface: () => onDevice(checkInterface),
    authorization: () => onDevice(checkAuthorization),
    android: () => onPhone(checkAndroid),
    video: () => onPhone(checkVideo),
    input: () => onPhone(checkInput),
    touch: () => onPhone(checkTouch),
    tree: () => onPhone(checkTree),
    unicode: () => onPhone(checkUnicode),
    storage: () => checkStorage(store),
    model: async () => finding((await store.profiles()).length > 0 ? "model.saved" : "model.none"),
  };
  return Promise.all(
    ids.map(async (id) => {
      try {
        return { id, ...(await checks[id]()) };
      } catch (error) {
        return { id, ...findingFrom("check.broke", toCodedError(error).toJSON()) };
      }
    }),
  );
}

export async function doctorTargetFor(
  deviceId: string,
  phone: ConnectedPhone,
  { sessions, store }: DoctorDeps,
): Promise<DoctorTarget> {
  // Broken storage has its own check, and must not keep the phone from being examined.
  const { tree } = await store.settings().catch(() => defaultSettings);
  return { phone, tree, isInSession: () => sessions.owner(deviceId) !== undefined };
}

async function checkStorage(store: Store): Promise<Finding> {
  try {
    // Writes back what is there: a full disk still allows reads.
    await store.updatePreference("settings", (saved = {}) => saved);
  } catch (error) {
    return findingFrom("storage.failed", toCodedError(error).toJSON());
  }
  // An insecure origin has no `navigator.storage`.
  const { quota = Infinity, usage = 0 } = isSecureContext ? await navigator.storage.estimate() : {};
  return quota - usage < lowStorageBytes
    ? finding("storage.low", { megabytes: Math.max(0, Math.floor((quota - usage) / megabyte)) })
    : finding("storage.ready");
}
