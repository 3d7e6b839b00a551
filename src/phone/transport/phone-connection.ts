import type { AdbFeature, AdbTransport } from "@yume-chan/adb";
import type { CodedError } from "../../core/messages/errors.ts";

/** An open way to one phone, before authorisation. It gives a bare transport: ya-webadb's `Adb` brings every service. */
export interface PhoneConnection {
  /** `onPrompt` runs when the phone asks its owner to allow debugging. */
  authenticate(onPrompt: () => void, signal: AbortSignal): Promise<AdbTransport>;
  /** Resolves on an unplug or a closed socket. A read that it interrupts can look complete. */
  lost: Promise<void>;
  /** What to tell the person then. */
  loss: CodedError;
  /** Hands the phone back to other programs. */
  release(): Promise<void>;
}

export type OpenLink = (signal: AbortSignal) => Promise<PhoneConnection>;

/** Whether both ends have the feature. */
export function canUse({ clientFeatures, banner }: AdbTransport, feature: AdbFeature): boolean {
  return clientFeatures.includes(feature) && banner.features.includes(feature);
}
