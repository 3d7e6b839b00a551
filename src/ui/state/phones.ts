import { batch, computed, signal } from "@preact/signals";
import { adbInterface, type DeviceInfo } from "../../core/device.ts";
import { fault, isNamed, toFault, type Result, type TaplineError } from "../../core/errors.ts";
import type { CommandArguments } from "../../engine/api.ts";
import { call } from "../engine.ts";
import { draft } from "./draft.ts";

export const phones = signal<DeviceInfo[]>([]);
export const chosenPhoneId = signal<string | null>(null);
export const bridgeAddress = draft("bridge");

/** Phones that have been online. The others are still part of connecting, and do not open the run view. */
const establishedIds = signal<ReadonlySet<string>>(new Set());
const isEstablished = ({ deviceId }: DeviceInfo): boolean => establishedIds.value.has(deviceId);

export const establishedPhones = computed(() => phones.value.filter(isEstablished));
export const arrivingPhones = computed(() => phones.value.filter((phone) => !isEstablished(phone)));
export const shownPhone = computed(
  () =>
    establishedPhones.value.find(({ deviceId }) => deviceId === chosenPhoneId.value) ??
    establishedPhones.value[0],
);

const lastError = signal(usbObstacle());

/** Why the last attempt failed, unless a listed phone already says the same. */
export const connectError = computed(() =>
  [shownPhone.value, ...arrivingPhones.value].some(
    (phone) => phone?.state === "offline" && phone.error?.messageKey === lastError.value?.messageKey,
  )
    ? null
    : lastError.value,
);

/** Counts the person's disconnections, so that an attempt which they ended is not reported as a failure. */
let disconnections = 0;

export function setPhones(devices: DeviceInfo[]): void {
  const established = devices.filter((phone) => phone.state === "online" || isEstablished(phone));
  batch(() => {
    if (!established.every(isEstablished)) lastError.value = null;
    establishedIds.value = new Set(established.map(({ deviceId }) => deviceId));
    phones.value = devices;
  });
}

export async function loadPhones(): Promise<void> {
  const result = await call("devices", {});
  if (result.ok) setPhones(result.value);
}

/** Must run from a click: only then may the page open the browser's chooser. */
export async function chooseUsbPhone(): Promise<void> {
  lastError.value = usbObstacle();
  if (lastError.value) return;
  try {
    const { serialNumber } = await navigator.usb.requestDevice({ filters: [adbInterface] });
    await connect(serialNumber ? { kind: "usb", serial: serialNumber } : { kind: "usb" });
  } catch (error) {
    const cause = isNamed(error, "NotFoundError") ? fault("usb.chooserCancelled") : toFault(error);
    lastError.value = cause.toJSON();
  }
}

/** Gives the phone's id, or undefined when `connectError` says why there is none. */
export async function connect(target: CommandArguments<"connect">): Promise<string | undefined> {
  // Each mistyped address would otherwise stay listed as a phone of its own.
  const deadEnds = arrivingPhones.value.filter(({ kind, state }) => kind === "bridge" && state === "offline");
  await Promise.all(deadEnds.map(({ deviceId }) => call("disconnect", { deviceId })));
  const result = await attempt(call("connect", target));
  if (!result.ok) return undefined;
  return (chosenPhoneId.value = result.value.deviceId);
}

export async function reconnect(deviceId: string): Promise<void> {
  await attempt(call("reconnect", { deviceId }));
}

export async function disconnect(deviceId: string): Promise<void> {
  disconnections++;
  await attempt(call("disconnect", { deviceId }));
}

async function attempt<Value>(request: Promise<Result<Value>>): Promise<Result<Value>> {
  const before = disconnections;
  lastError.value = null;
  const result = await request;
  if (!result.ok && disconnections === before) lastError.value = result.error;
  return result;
}

function usbObstacle(): TaplineError | null {
  // An insecure origin hides WebUSB too, and has another fix.
  if (!isSecureContext) return fault("browser.insecure").toJSON();
  return (navigator as Partial<Navigator>).usb ? null : fault("browser.noUsb").toJSON();
}
