import { vi } from "vitest";
import { Daemon } from "../../demo/adbd/daemon.ts";
import { createControl } from "../../demo/control.ts";
import type { Profile } from "../../demo/profile.ts";
import { newPhone } from "../../demo/testing/test-phone.ts";
import type { HostMessage } from "../../demo/usb/messages.ts";
import { PhonePort } from "../../demo/usb/port.ts";
import { tinyScreen } from "./demo-engine.ts";
import { queueTask } from "./simulated-time.ts";
import { stubWorkerScope } from "./worker-scope.ts";

/** A demo phone that answers at every bridge address, so that several engines can be connected to it at once. */
export function bridgedPhone(profile: Partial<Profile> = {}) {
  stubWorkerScope();
  const { phone, shell, out } = newPhone({ ...tinyScreen, ...profile });
  const daemon = new Daemon(phone.profile, shell, phone.localSockets, phone.log);
  const sockets: Socket[] = [];
  const port = new PhonePort(daemon, "TEST0001", (message) => {
    if (message.type !== "data") return;
    const [socket, data] = [sockets[message.link]!, new Uint8Array(message.bytes).buffer];
    queueTask(() => socket.readyState === Socket.OPEN && socket.onmessage?.({ data }));
  });
  const post = (message: HostMessage) => queueTask(() => port.receive(message));

  class Socket {
    static readonly OPEN = 1;
    readyState = Socket.OPEN;
    onopen?: () => void;
    onclose?: () => void;
    onmessage?: (event: { data: ArrayBuffer }) => void;
    readonly #link = sockets.push(this) - 1;

    constructor() {
      post({ type: "open", link: this.#link, medium: "tcp" });
      queueTask(() => this.onopen?.());
    }

    send(bytes: Uint8Array) {
      post({ type: "data", link: this.#link, bytes: new Uint8Array(bytes) });
    }

    close(isPhoneTold = true) {
      if (this.readyState !== Socket.OPEN) return;
      this.readyState = 3;
      if (isPhoneTold) post({ type: "close", link: this.#link });
      queueTask(() => this.onclose?.());
    }
  }

  vi.stubGlobal("WebSocket", Socket);
  port.plug();
  return {
    control: createControl(phone, daemon, port),
    files: phone.files,
    /** Runs a line in its shell, as its owner could, and gives the output. */
    out,
    /** Ends the newest connection. When Wi-Fi drops, the phone is not told. */
    drop: ({ isPhoneTold = true } = {}) => sockets.at(-1)!.close(isPhoneTold),
  };
}
