import { Adb, type AdbCredentialStore, AdbDaemonTransport } from "@yume-chan/adb";
import { AdbDaemonWebUsbDeviceManager } from "@yume-chan/adb-daemon-webusb";
import { generateKeyPairSync } from "node:crypto";
import { onTestFinished } from "vitest";
import { bootPhone } from "../boot.ts";
import { Phone } from "../system/phone.ts";
import { createUsbBus } from "../usb-bus.ts";

export function newCredentials(): AdbCredentialStore {
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const key = { buffer: new Uint8Array(privateKey.export({ type: "pkcs8", format: "der" })), name: "test" };
  return { generateKey: () => key, iterateKeys: () => [key] };
}

/** A whole phone on a USB bus, with the real client library. In Node it cannot draw or encode. */
export function pluggedPhone() {
  const { port1, port2 } = new MessageChannel();
  onTestFinished(() => port1.close());
  const control = bootPhone(new Phone("TEST0001"), port2);
  control.configure({ authorizationDelayMs: 0, transitionMs: 0 });
  const bus = createUsbBus(port1 as unknown as Worker);
  const credentials = newCredentials();

  async function device() {
    const [found] = await new AdbDaemonWebUsbDeviceManager(bus).getDevices();
    return found!;
  }

  async function connect(credentialStore = credentials) {
    const connection = await (await device()).connect();
    const adb = new Adb(
      await AdbDaemonTransport.authenticate({
        serial: "TEST0001",
        connection,
        credentialStore,
        initialDelayedAckBytes: 0,
      }),
    );
    // Closing the device cancels the pending read, which the library may report here.
    adb.disconnected.catch(() => undefined);
    return adb;
  }

  return { control, bus, device, connect };
}
