import type { Adb } from "@yume-chan/adb";
import type { CodedError } from "../../core/messages/errors.ts";

/** An open connection to one phone, before authorisation. */
export interface PhoneConnection {
  kind: "usb" | "bridge" | "adb_server";
  /** `onPrompt` runs when the phone asks its owner to allow debugging. */
  authenticate(onPrompt: () => void, signal: AbortSignal): Promise<Adb>;
  /** Resolves on an unplug or a closed socket. A read that it interrupts can look complete. */
  lost: Promise<void>;
  /** The error to report when the connection is lost. */
  lostError: CodedError;
  /** Lets other programs use the phone again. */
  release(): Promise<void>;
}

export type OpenConnection = (signal: AbortSignal) => Promise<PhoneConnection>;
