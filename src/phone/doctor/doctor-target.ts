import type { Settings } from "../../core/settings.ts";
import type { ConnectedPhone } from "../connected-phone.ts";
import type { PhoneState } from "../phone.ts";

/** The phone that the doctor checks. */
export interface DoctorTarget {
  phone: ConnectedPhone;
  tree: Settings["tree"];
  /** Asked right before anything that a session would notice, since one can begin at any moment. */
  isInSession: () => boolean;
}

/** Why the phone may not be sent a key or asked for its tree now, if so. */
export function obstacle({ isInSession }: DoctorTarget, state: PhoneState): "inSession" | "locked" | null {
  if (isInSession()) return "inSession";
  return state.awake === false || state.keyguard ? "locked" : null;
}

const reads = new WeakMap<ConnectedPhone, Promise<void>>();

/** A new read ends the one before it, so checks that overlap share one. */
export function readTree(phone: ConnectedPhone, { activity }: PhoneState): Promise<void> {
  const read = reads.get(phone) ?? phone.inspectTree(activity).finally(() => reads.delete(phone));
  reads.set(phone, read);
  return read;
}
