import { batch, computed, signal } from "@preact/signals";
import { adbInterface, maxDemoPhones, type DeviceInfo } from "../../core/device.ts";
import {
  createError,
  isNamed,
  toCodedError,
  type Result,
  type TaplineError,
} from "../../core/messages/errors.ts";
import type { CommandArguments } from "../../engine/api.ts";
import { call } from "../engine.ts";
import { draft } from "./draft.ts";

export const phones = signal<DeviceInfo[]>([]);
/** What the person ticked, picked or connected by hand, or the phones of the session that they opened. */
export const chosenPhoneIds = signal<readonly string[]>([]);
/** It is not stored, since an address can hold a token. */
export const bridgeAddress = signal("");
// The first release stored it.
draft("bridge").value = "";

/** Phones that have been online. The others are still part of connecting, and do not open the run view. */
const establishedIds = signal<ReadonlySet<string>>(new Set());
const isEstablished = ({ deviceId }: DeviceInfo): boolean => establishedIds.value.has(deviceId);

export const establishedPhones = computed(() => phones.value.filter(isEstablished));
export const arrivingPhones = computed(() => phones.value.filter((phone) => !isEstablished(phone)));
/** A single phone is chosen automatically. With several, the person must choose. */
export const chosenPhones = computed(() =>
  establishedPhones.value.length === 1
    ? establishedPhones.value
    : establishedPhones.value.filter(({ deviceId }) => chosenPhoneIds.value.includes(deviceId)),
);
/** This is for a page that works with one phone. */
export const shownPhone = computed(() =>
  chosenPhones.value.length === 1 ? chosenPhones.value[0] : undefined,
);

/** Undefined when all are connected. A demo phone's serial, and so its id, ends with its number. */
export const nextDemoNumber = computed(() =>
  Array.from({ length: maxDemoPhones }, (_, index) => index + 1).find(
    (number) =>
      !establishedPhones.value.some(
        ({ kind, deviceId }) => kind === "demo" && deviceId.endsWith(String(number)),
      ),
  ),
);

export function choosePhones(...deviceIds: string[]): void {
  chosenPhoneIds.value = deviceIds;
}

export function phoneById(id: string): DeviceInfo | undefined {
  return phones.value.find(({ deviceId }) => deviceId === id);
}

export function isOnline(deviceId: string): boolean {
  return phoneById(deviceId)?.state === "online";
}

// A browser without WebUSB has a notice of its own, until the person tries a cable.
const lastError = signal(isSecureContext ? null : usbUnavailableError());

/** Why the last attempt failed, unless a listed phone already says the same. */
export const connectError = computed(() =>
  [...chosenPhones.value, ...arrivingPhones.value].some(
    (phone) => phone.state === "offline" && phone.error?.messageKey === lastError.value?.messageKey,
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
  lastError.value = usbUnavailableError();
  if (lastError.value) return;
  try {
    const { serialNumber } = await navigator.usb.requestDevice({ filters: [adbInterface] });
    const result = await attempt(call("connect_chosen", serialNumber ? { serial: serialNumber } : {}));
    if (result.ok) choosePhones(result.value.deviceId);
  } catch (error) {
    lastError.value = isNamed(error, "NotFoundError")
      ? createError("usb.chooserCancelled").toJSON()
      : toCodedError(error).toJSON();
  }
}

/** Returns the phone's id, or undefined when `connectError` says why there is none. */
export async function connect(target: CommandArguments<"connect">): Promise<string | undefined> {
  // Each mistyped address would otherwise stay listed as a phone of its own.
  const unreachable = arrivingPhones.value.filter(
    ({ kind, state }) => kind === "bridge" && state === "offline",
  );
  await Promise.all(unreachable.map(({ deviceId }) => call("disconnect", { deviceId })));
  const result = await attempt(call("connect", target));
  if (!result.ok) return undefined;
  choosePhones(result.value.deviceId);
  return result.value.deviceId;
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

function usbUnavailableError(): TaplineError | null {
  // An insecure origin hides WebUSB too, and has another fix.
  if (!isSecureContext) return createError("browser.insecure").toJSON();
  return (navigator as Partial<Navigator>).usb ? null : createError("browser.noUsb").toJSON();
}
