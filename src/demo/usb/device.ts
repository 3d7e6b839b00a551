import type { Bytes } from "../io/bytes.ts";
import { Notifier } from "../io/waiting.ts";
import type { HostMessage, PhoneMessage } from "./messages.ts";

const adbInterface = {
  alternateSetting: 0,
  interfaceClass: 0xff,
  interfaceSubclass: 0x42,
  interfaceProtocol: 1,
  interfaceName: "ADB Interface",
  endpoints: [
    { endpointNumber: 1, direction: "out", type: "bulk", packetSize: 512 },
    { endpointNumber: 1, direction: "in", type: "bulk", packetSize: 512 },
  ],
};

/** Chromium throws these exceptions, which are listed by cause. */
const failures = {
  disconnected: ["NotFoundError", "The device was disconnected."],
  notOpened: ["InvalidStateError", "The device must be opened first."],
  noConfiguration: ["NotFoundError", "The configuration value provided is not supported by the device."],
  noInterface: [
    "NotFoundError",
    "The interface number provided is not supported by the device in its current configuration.",
  ],
  noEndpoint: [
    "NotFoundError",
    "The specified endpoint is not part of a claimed and selected alternate interface.",
  ],
  busy: ["NetworkError", "Unable to claim interface."],
  transferFailed: ["NetworkError", "A transfer error has occurred."],
  cancelled: ["AbortError", "The transfer was cancelled."],
} as const;

function failure(method: string, cause: keyof typeof failures): DOMException {
  const [name, message] = failures[cause];
  return new DOMException(`Failed to execute '${method}' on 'USBDevice': ${message}`, name);
}

interface Link {
  id: number;
  state: "opening" | "open" | "released" | "broken";
  transfers: Bytes[];
}

let lastLinkId = 0;

/** Implements the part of `USBDevice` that ADB uses. Each instance lasts from one plug-in to the next unplug. */
export class DemoUsbDevice {
  // Google's ids for a phone that offers ADB and nothing else.
  readonly vendorId = 0x18d1;
  readonly productId = 0x4ee7;
  readonly manufacturerName = "Tapline";
  readonly productName: string;
  readonly serialNumber: string;
  readonly #interface = {
    interfaceNumber: 0,
    alternate: adbInterface,
    alternates: [adbInterface],
    claimed: false,
  };
  readonly configuration = { configurationValue: 1, configurationName: "adb", interfaces: [this.#interface] };
  readonly configurations = [this.configuration];
  readonly #post: (message: HostMessage) => void;
  readonly #changed = new Notifier();
  #link: Link | undefined;
  #opened = false;
  #connected = true;

  constructor(serial: string, model: string, post: (message: HostMessage) => void) {
    this.serialNumber = serial;
    this.productName = model;
    this.#post = post;
  }

  get opened(): boolean {
    return this.#opened;
  }

  async open(): Promise<void> {
    await nextTask();
    if (!this.#connected) throw failure("open", "disconnected");
    this.#opened = true;
  }

  async close(): Promise<void> {
    if (!this.#connected) throw failure("close", "disconnected");
    this.#release();
    this.#opened = false;
    await nextTask();
  }

  async selectConfiguration(value: number): Promise<void> {
    this.#requireOpen("selectConfiguration");
    if (value !== 1) throw failure("selectConfiguration", "noConfiguration");
    await nextTask();
  }

  async claimInterface(interfaceNumber: number): Promise<void> {
    this.#requireOpen("claimInterface");
    if (interfaceNumber !== 0) throw failure("claimInterface", "noInterface");
    if (this.#link) throw failure("claimInterface", "busy");
    const link: Link = { id: ++lastLinkId, state: "opening", transfers: [] };
    this.#link = link;
    this.#post({ type: "open", link: link.id, medium: "usb" });
    while (link.state === "opening") await this.#changed.next();
    this.#requireOpen("claimInterface");
    if (link.state === "open") return;
    this.#link = undefined;
    throw failure("claimInterface", "busy");
  }

  async releaseInterface(interfaceNumber: number): Promise<void> {
    this.#requireOpen("releaseInterface");
    if (interfaceNumber !== 0) throw failure("releaseInterface", "noInterface");
    this.#release();
    await nextTask();
  }

  async transferIn(endpointNumber: number, length: number): Promise<{ status: "ok"; data: DataView }> {
    const link = this.#requireEndpoint("transferIn", endpointNumber);
    // A real transfer never completes in the task that started it, and clients rely on that.
    await nextTask();
    for (;;) {
      if (link.state !== "open") {
        throw failure("transferIn", link.state === "released" ? "cancelled" : "transferFailed");
      }
      const transfer = link.transfers.shift();
      if (transfer) {
        if (transfer.length > length) link.transfers.unshift(transfer.subarray(length));
        return { status: "ok", data: new DataView(transfer.slice(0, length).buffer) };
      }
      await this.#changed.next();
    }
  }

  async transferOut(
    endpointNumber: number,
    data: BufferSource,
  ): Promise<{ status: "ok"; bytesWritten: number }> {
    const link = this.#requireEndpoint("transferOut", endpointNumber);
    if (link.state !== "open") throw failure("transferOut", "transferFailed");
    const bytes = ArrayBuffer.isView(data)
      ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength)
      : new Uint8Array(data);
    this.#post({ type: "data", link: link.id, bytes: bytes.slice() });
    await nextTask();
    return { status: "ok", bytesWritten: bytes.length };
  }

  /** The bus calls this with each message from the phone. */
  deliver(message: PhoneMessage): void {
    const link = this.#link;
    if (message.type === "unplugged") {
      this.#connected = this.#opened = this.#interface.claimed = false;
      if (link) link.state = "broken";
    } else if (message.type !== "plugged" && message.link === link?.id) {
      if (message.type === "data") link.transfers.push(message.bytes);
      else link.state = message.type === "opened" ? "open" : "broken";
      if (message.type === "opened") this.#interface.claimed = true;
    }
    this.#changed.notify();
  }

  #release(): void {
    if (!this.#link) return;
    this.#post({ type: "close", link: this.#link.id });
    this.#link.state = "released";
    this.#link = undefined;
    this.#interface.claimed = false;
    this.#changed.notify();
  }

  #requireOpen(method: string): void {
    if (!this.#connected) throw failure(method, "disconnected");
    if (!this.#opened) throw failure(method, "notOpened");
  }

  #requireEndpoint(method: string, endpointNumber: number): Link {
    this.#requireOpen(method);
    if (!this.#link || !this.#interface.claimed || endpointNumber !== 1) throw failure(method, "noEndpoint");
    return this.#link;
  }
}

/** This waits for a message, because browsers slow nested timers to 4 ms each. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
