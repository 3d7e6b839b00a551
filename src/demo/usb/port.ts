import { AdbConnection } from "../adbd/connection.ts";
import type { Daemon } from "../adbd/daemon.ts";
import type { HostMessage, PhoneMessage } from "./messages.ts";

/** This is the phone's USB and TCP port. It gives each link that the host opens an ADB connection. */
export class PhonePort {
  readonly #daemon: Daemon;
  readonly #serial: string;
  readonly #post: (message: PhoneMessage) => void;
  readonly #links = new Map<number, { medium: "usb" | "tcp"; connection: AdbConnection }>();
  #plugged = false;

  constructor(daemon: Daemon, serial: string, post: (message: PhoneMessage) => void) {
    this.#daemon = daemon;
    this.#serial = serial;
    this.#post = post;
  }

  get plugged(): boolean {
    return this.#plugged;
  }

  get usbClaimed(): boolean {
    return [...this.#links.values()].some(({ medium }) => medium === "usb");
  }

  plug(): void {
    if (this.#plugged) return;
    this.#plugged = true;
    this.#announce();
  }

  unplug(): void {
    if (!this.#plugged) return;
    this.#plugged = false;
    this.#announce();
    for (const link of this.#links.keys()) this.#close(link);
  }

  receive(message: HostMessage): void {
    if (message.type === "probe") this.#announce();
    else if (message.type === "open") this.#open(message.link, message.medium);
    else if (message.type === "close") this.#close(message.link);
    else this.#links.get(message.link)?.connection.receive(message.bytes);
  }

  #announce(): void {
    const { model } = this.#daemon.profile.current;
    this.#post(this.#plugged ? { type: "plugged", serial: this.#serial, model } : { type: "unplugged" });
  }

  #open(link: number, medium: "usb" | "tcp"): void {
    const busy = medium === "usb" && (this.usbClaimed || this.#daemon.profile.current.usbBusy);
    if (busy || !this.#plugged) {
      this.#post({ type: "closed", link });
      return;
    }
    const connection = new AdbConnection(this.#daemon, {
      send: (bytes) => this.#post({ type: "data", link, bytes }),
      hangUp: () => this.#close(link),
    });
    this.#links.set(link, { medium, connection });
    this.#post({ type: "opened", link });
  }

  #close(link: number): void {
    this.#links.get(link)?.connection.close();
    this.#links.delete(link);
    this.#post({ type: "closed", link });
  }
}
