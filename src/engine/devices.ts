import { quietly } from "../core/abort.ts";
import type { Clock } from "../core/clock.ts";
import type { DeviceInfo } from "../core/device.ts";
import { Emitter } from "../core/emitter.ts";
import { fault } from "../core/errors.ts";
import type { OwedSettingsLedger } from "../phone/borrowed-settings.ts";
import { bridgeUrl, openBridgeLink } from "../phone/bridge.ts";
import type { Phone } from "../phone/phone.ts";
import { grantedPhones, openUsbLink, type UsbPhone } from "../phone/usb.ts";
import type { Store } from "../store/store.ts";
import { Device, type DeviceRoute } from "./device.ts";

export type ConnectRequest =
  { kind: "demo" } | { kind: "usb"; serial?: string | undefined } | { kind: "bridge"; url: string };

type BusKind = "usb" | "demo";

/** The phones that this tab knows. */
export class Devices {
  readonly onChange = new Emitter();
  readonly #store: Store;
  readonly #clock: Clock;
  readonly #devices = new Map<string, Device>();
  #demoBus: Promise<USB> | undefined;

  constructor(store: Store, clock: Clock) {
    this.#store = store;
    this.#clock = clock;
  }

  /** Connects the phones that were granted earlier, now and whenever one is plugged in. */
  followUsb(): void {
    if (!("usb" in navigator)) return;
    this.#watchBus("usb", navigator.usb);
    void quietly(() => this.#connectGranted("usb", navigator.usb));
  }

  list(): DeviceInfo[] {
    return Array.from(this.#devices.values(), ({ info }) => info);
  }

  find(deviceId: string): Device | undefined {
    return this.#devices.get(deviceId);
  }

  require(deviceId: string): Device {
    const device = this.find(deviceId);
    if (!device) throw fault("phone.unknown", { deviceId });
    return device;
  }

  /** Gives a session its phone across reconnections, and never another. */
  phoneFor(deviceId: string): () => Phone {
    const { identity } = this.require(deviceId).requirePhone();
    return () => {
      const device = this.require(deviceId);
      // USB announces a phone that is back. A bridge has to be called.
      if (device.info.kind === "bridge") void quietly(() => device.connect());
      const phone = device.requirePhone();
      if (phone.identity !== identity) throw fault("phone.different");
      return phone;
    };
  }

  async connect(request: ConnectRequest): Promise<string> {
    if (!isSecureContext) throw fault("browser.insecure");
    const route = await this.#routeFor(request);
    await this.#setReleased(route.deviceId, false);
    const isNewAddress = request.kind === "bridge" && !this.find(route.deviceId);
    try {
      await this.#deviceFor(route).connect();
    } catch (error) {
      // An address that never answered is no phone. One on USB is, and its fault stays listed.
      if (isNewAddress) this.#forget(route.deviceId);
      throw error;
    }
    return route.deviceId;
  }

  async disconnect(deviceId: string): Promise<void> {
    const device = this.require(deviceId);
    await this.#setReleased(deviceId, true);
    await device.disconnect();
    this.#forget(deviceId);
  }

  #forget(deviceId: string): void {
    this.#devices.delete(deviceId);
    this.onChange.emit();
  }

  async #routeFor(request: ConnectRequest): Promise<DeviceRoute> {
    if (request.kind === "bridge") {
      const url = bridgeUrl(request.url);
      const name = new URL(url).host;
      return {
        deviceId: `bridge:${url}`,
        kind: "bridge",
        name,
        openLink: (signal) => openBridgeLink(url, signal),
      };
    }
    if (request.kind === "usb" && !("usb" in navigator)) throw fault("browser.noUsb");
    const bus = request.kind === "usb" ? navigator.usb : await (this.#demoBus ??= this.#startDemo());
    return usbRoute(
      request.kind,
      bus,
      await choosePhone(bus, request.kind === "usb" ? request.serial : undefined),
    );
  }

  async #startDemo(): Promise<USB> {
    try {
      const { createUsbBus } = await import("../demo/usb-bus.ts");
      const bus = createUsbBus(
        new Worker(new URL("../../workers/demo-phone.ts", import.meta.url), { type: "module" }),
      );
      this.#watchBus("demo", bus);
      return bus;
    } catch (error) {
      this.#demoBus = undefined;
      throw error;
    }
  }

  #watchBus(kind: BusKind, bus: USB): void {
    bus.addEventListener(
      "connect",
      ({ device }) => void quietly(() => this.#connectGranted(kind, bus, device)),
    );
  }

  /** A failure here shows in the phone's own state. */
  async #connectGranted(kind: BusKind, bus: USB, only?: USBDevice): Promise<void> {
    const released = (await this.#store.preference("releasedPhones").catch(() => undefined)) ?? [];
    const routes = (await grantedPhones(bus))
      .filter(({ raw }) => only === undefined || raw === only)
      .map((phone) => usbRoute(kind, bus, phone))
      .filter(({ deviceId }) => !released.includes(deviceId));
    await Promise.allSettled(routes.map((route) => this.#deviceFor(route).connect()));
  }

  #deviceFor(route: DeviceRoute): Device {
    const device =
      this.find(route.deviceId) ??
      new Device(route, this.#ledgerFor(route.deviceId), this.#clock, () => this.onChange.emit());
    this.#devices.set(route.deviceId, device);
    return device;
  }

  #ledgerFor(deviceId: string): OwedSettingsLedger {
    return {
      read: async () => (await this.#store.preference("owedSettings"))?.[deviceId] ?? {},
      update: (change) =>
        this.#store.updatePreference("owedSettings", (all = {}) => ({
          ...all,
          [deviceId]: change(all[deviceId] ?? {}),
        })),
    };
  }

  /** A phone stays usable when the browser refuses storage. */
  #setReleased(deviceId: string, released: boolean): Promise<void> {
    return quietly(() =>
      this.#store.updatePreference("releasedPhones", (ids = []) => [
        ...ids.filter((id) => id !== deviceId),
        ...(released ? [deviceId] : []),
      ]),
    );
  }
}

function usbRoute(kind: BusKind, bus: USB, { serial, raw }: UsbPhone): DeviceRoute {
  // Each replug makes a new USBDevice, so the route looks the phone up again.
  const openLink: DeviceRoute["openLink"] = async () => openUsbLink(bus, await choosePhone(bus, serial));
  return { deviceId: `${kind}:${serial}`, kind, name: raw.productName ?? serial, openLink };
}

async function choosePhone(bus: USB, serial: string | undefined): Promise<UsbPhone> {
  const phones = (await grantedPhones(bus)).filter(
    (phone) => serial === undefined || phone.serial === serial,
  );
  const [phone] = phones;
  if (!phone) throw serial === undefined ? fault("usb.noneGranted") : fault("usb.serialNotFound", { serial });
  if (phones.length > 1)
    throw fault("usb.several", { serials: phones.map((each) => each.serial).join(", ") });
  return phone;
}
