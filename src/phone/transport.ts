import type { AdbDaemonConnection } from "@yume-chan/adb";

/** ADB packets in both directions, before authorisation. */
export interface Link {
  serial: string;
  packets: AdbDaemonConnection;
  /** Resolves on an unplug or a closed socket. A read that it interrupts can look complete. */
  lost: Promise<void>;
  /** Hands the phone back to other programs. */
  release(): Promise<void>;
}

export type OpenLink = (signal: AbortSignal) => Promise<Link>;
