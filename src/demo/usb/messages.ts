import type { Bytes } from "../io/bytes.ts";

// These messages pass between the phone's worker and its host. A link is one ADB connection,
// numbered by the host. USB allows one at a time and TCP any number.

export type HostMessage =
  /** Asks the phone to say whether it is plugged in. */
  | { type: "probe" }
  | { type: "open"; link: number; medium: "usb" | "tcp" }
  | { type: "data"; link: number; bytes: Bytes }
  | { type: "close"; link: number };

/** Asks the phone to serve its `SuiteControl` through comlink. This does not travel over the simulated cable. */
export interface SuiteControlRequest {
  type: "suiteControl";
  port: MessagePort;
}

export type PhoneMessage =
  | { type: "plugged"; serial: string; model: string }
  | { type: "unplugged" }
  | { type: "opened"; link: number }
  | { type: "data"; link: number; bytes: Bytes }
  | { type: "closed"; link: number };
