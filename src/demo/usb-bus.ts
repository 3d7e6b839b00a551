import { DemoUsbDevice } from "./usb/device.ts";
import type { HostMessage, PhoneMessage } from "./usb/messages.ts";

/** Creates a `navigator.usb` that holds the demo phone which runs in this worker. */
export function createUsbBus(worker: Worker): USB {
  // It has only what an ADB client uses: no chooser, and no control or isochronous transfers.
  return new DemoUsbBus(worker) as unknown as USB;
}

class DemoUsbBus extends EventTarget {
  readonly #post: (message: HostMessage) => void;
  readonly #booted: Promise<void>;
  #heardFromPhone = false;
  #device: DemoUsbDevice | undefined;

  constructor(worker: Worker) {
    super();
    this.#post = (message) => worker.postMessage(message);
    this.#booted = new Promise((resolve, reject) => {
      worker.addEventListener("error", () => reject(new Error("The demo phone's worker failed to start.")));
      worker.addEventListener("message", ({ data }: MessageEvent<PhoneMessage>) => {
        this.#receive(data);
        this.#heardFromPhone = true;
        resolve();
      });
    });
    // The phone may have announced itself before anyone listened.
    this.#post({ type: "probe" });
  }

  async getDevices(): Promise<DemoUsbDevice[]> {
    await this.#booted;
    return this.#device ? [this.#device] : [];
  }

  #receive(message: PhoneMessage): void {
    const device = this.#device;
    device?.deliver(message);
    if (device && message.type === "unplugged") {
      this.#device = undefined;
      this.#announce("disconnect", device);
    } else if (!device && message.type === "plugged") {
      this.#device = new DemoUsbDevice(message.serial, message.model, this.#post);
      // As in Chromium, a device that was there from the start is listed but raises no event.
      if (this.#heardFromPhone) this.#announce("connect", this.#device);
    }
  }

  // USBConnectionEvent's constructor accepts only a real USBDevice.
  #announce(type: "connect" | "disconnect", device: DemoUsbDevice): void {
    this.dispatchEvent(Object.assign(new Event(type), { device }));
  }
}
