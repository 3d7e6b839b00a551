import { AdbDaemonWebUsbDeviceManager, type AdbDaemonWebUsbDevice } from "@yume-chan/adb-daemon-webusb";
import { createError } from "../../core/messages/errors.ts";
import { openUsbConnection } from "../../phone/transport/usb.ts";
import type { DeviceRoute } from "./device.ts";

export interface UsbRoute extends DeviceRoute {
  /** The phone's serial, or its vendor and product ids when it has none. */
  serial: string;
  /** Each replug makes a new one. */
  raw: USBDevice;
  identity?: string;
}

/** Gives each phone on one bus an id. Phones that share a serial are twins: `usb:SERIAL`, `usb:SERIAL#2`. */
export class UsbRoutes {
  readonly #kind: "usb" | "demo";
  readonly #bus: USB;
  readonly #manager: AdbDaemonWebUsbDeviceManager;
  readonly #routes: UsbRoute[] = [];

  constructor(kind: "usb" | "demo", bus: USB) {
    this.#kind = kind;
    this.#bus = bus;
    this.#manager = new AdbDaemonWebUsbDeviceManager(bus);
  }

  /** The routes of the granted phones that are plugged in. */
  async plugged(only?: USBDevice): Promise<UsbRoute[]> {
    const phones = await this.#manager.getDevices();
    return phones.filter(({ raw }) => !only || raw === only).map((phone) => this.#routeOf(phone, phones));
  }

  /** The one phone that fits. It never picks among several. */
  async only(serial?: string): Promise<UsbRoute> {
    const routes = (await this.plugged()).filter((route) => serial === undefined || route.serial === serial);
    const [route] = routes;
    if (!route)
      throw serial === undefined
        ? createError("usb.noneGranted")
        : createError("usb.serialNotFound", { serial });
    if (routes.length === 1) return route;
    const serials = [...new Set(routes.map((each) => each.serial))];
    throw serials.length > 1
      ? createError("usb.several", { serials: serials.join(", ") })
      : createError("usb.twins", { serial: route.serial });
  }

  #routeOf(phone: AdbDaemonWebUsbDevice, plugged: AdbDaemonWebUsbDevice[]): UsbRoute {
    const twins = this.#routes.filter(({ serial }) => serial === phone.serial);
    const route =
      twins.find(({ raw }) => raw === phone.raw) ??
      twins.find(({ raw }) => !plugged.some((each) => each.raw === raw)) ??
      this.#add(phone, twins.length);
    route.raw = phone.raw;
    return route;
  }

  #add({ serial, raw }: AdbDaemonWebUsbDevice, twinCount: number): UsbRoute {
    const route: UsbRoute = {
      deviceId: `${this.#kind}:${serial}${twinCount > 0 ? `#${twinCount + 1}` : ""}`,
      kind: this.#kind,
      name: raw.productName ?? serial,
      serial,
      raw,
      openConnection: async () => {
        const phones = await this.#manager.getDevices();
        // A phone that is granted anew comes back without an event, and has no route yet.
        const phone = phones.find((each) => this.#routeOf(each, phones) === route);
        if (!phone) throw createError("usb.serialNotFound", { serial });
        return openUsbConnection(this.#bus, phone);
      },
      confirm: (identity) => this.#confirm(route, identity),
    };
    this.#routes.push(route);
    return route;
  }

  /** When twins were away together, only the phone itself can say which of them is back. */
  #confirm(route: UsbRoute, identity: string): void {
    const owner = this.#routes.find((each) => each.serial === route.serial && each.identity === identity);
    // An owner that is open is a twin that cannot be told apart at all.
    if (!owner || route.identity === identity || owner.raw.opened) {
      route.identity = identity;
      return;
    }
    [owner.raw, route.raw] = [route.raw, owner.raw];
    throw createError("usb.twinMoved");
  }
}
