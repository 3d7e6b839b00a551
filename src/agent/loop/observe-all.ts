import { isCurrent } from "../observe/reread.ts";
import { lockError, type Snapshot } from "../observe/snapshot.ts";
import { observeWithRetries } from "../session/interruptions.ts";
import type { SessionPhone } from "../session/session-phone.ts";
import type { Session } from "../session/session.ts";

export interface View {
  deviceId: string;
  snapshot: Snapshot;
}

export type Views = [View, ...View[]];

/**
 * Returns a snapshot of each of the session's phones, in order. A snapshot that is still current is reused.
 */
export async function observeAll(session: Session, { fresh = false } = {}): Promise<Views> {
  const lastSeen = session.history.steps.at(-1)?.after?.observationId;
  const usable = ({ snapshot }: SessionPhone): Snapshot | undefined => {
    if (fresh || !snapshot || snapshot.phone.connection.aborted) return undefined;
    if (snapshot.facts.observationId === lastSeen) return snapshot;
    // A refused step needs a new observation, and so does another phone whose screen has changed since.
    return lastSeen !== undefined && isCurrent(snapshot) ? snapshot : undefined;
  };
  // All observations finish first, so that none is still running while another's failure is handled.
  const observations = session.sessionPhones.map(async (sessionPhone): Promise<View> => {
    const { deviceId } = sessionPhone;
    const snapshot = usable(sessionPhone) ?? (await observeWithRetries(session, deviceId));
    const locked = lockError(snapshot.state);
    if (locked) throw locked;
    return { deviceId, snapshot };
  });
  await Promise.allSettled(observations);
  return (await Promise.all(observations)) as Views;
}
