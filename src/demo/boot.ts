import { expose } from "comlink";
import { Daemon } from "./adbd/daemon.ts";
import { allCommands } from "./commands/all-commands.ts";
import { createControl, type DemoControl } from "./control.ts";
import { Shell } from "./shell/shell.ts";
import { SuiteControl } from "./suite-control.ts";
import type { Phone } from "./system/phone.ts";
import type { HostMessage, PhoneMessage, SuiteControlRequest } from "./usb/messages.ts";
import { PhonePort } from "./usb/port.ts";

/** This is the worker's global scope, or one end of a message channel. */
export interface HostChannel {
  postMessage(message: PhoneMessage): void;
  addEventListener(
    type: "message",
    listener: (event: MessageEvent<HostMessage | SuiteControlRequest>) => void,
  ): void;
}

/** Starts a phone and plugs it into the channel. */
export function bootPhone(phone: Phone, channel: HostChannel): DemoControl {
  const shell = new Shell(phone.files, allCommands(phone), phone.profile);
  const daemon = new Daemon(phone.profile, shell, phone.localSockets, phone.log);
  const port = new PhonePort(daemon, phone.serial, (message) => channel.postMessage(message));
  channel.addEventListener("message", ({ data }) =>
    data.type === "suiteControl" ? expose(new SuiteControl(phone), data.port) : port.receive(data),
  );
  port.plug();
  return createControl(phone, daemon, port);
}
