import type { Bytes } from "../io/bytes.ts";

// What crosses between the phone's worker and whoever started it. A link is one ADB connection,
// numbered by the host. USB allows one at a time and TCP any number.

export type HostMessage =
  /** Asks the phone to say whether it is plugged in. */
  | { type: "probe" }
  | { type: "open"; link: number; medium: "usb" | "tcp" }
  | { type: "data"; link: number; bytes: Bytes }
  | { type: "close"; link: number };

/** Asks for the phone's `Stage`, served by comlink. It is no part of the cable. */
export interface StageRequest {
  type: "stage";
  port: MessagePort;
}

export type PhoneMessage =
  | { type: "plugged"; serial: string; model: string }
  | { type: "unplugged" }
  | { type: "opened"; link: number }
  | { type: "data"; link: number; bytes: Bytes }
  | { type: "closed"; link: number };
