import { changedRegions } from "../vision/difference.ts";
import { lockFault } from "./guard.ts";
import { observeWithRetries } from "./interruptions.ts";
import type { Seat } from "./seat.ts";
import type { Session } from "./session.ts";
import type { Sight } from "./sight.ts";

export interface View {
  deviceId: string;
  sight: Sight;
}

export type Views = [View, ...View[]];

/** What each of a session's phones shows, in their order. Observes only those whose last observation will not do. */
export async function survey(session: Session, { anew = false } = {}): Promise<Views> {
  const lastSeen = session.logbook.steps.at(-1)?.after?.observationId;
  const usable = ({ sight }: Seat): Sight | undefined => {
    if (anew || !sight || sight.phone.connection.aborted) return undefined;
    if (sight.facts.observationId === lastSeen) return sight;
    // After a refusal, look again. A phone that the last step left alone may have received a message since.
    const { frame, phone, ambient } = sight;
    return lastSeen !== undefined &&
      changedRegions(frame.grid, phone.screen.latest.grid, ambient).length === 0
      ? sight
      : undefined;
  };
  // Every look is let finish, so that none is still at work when the failure of another is dealt with.
  const looks = session.seats.map(async (seat): Promise<View> => {
    const { deviceId } = seat;
    const sight = usable(seat) ?? (await observeWithRetries(session, deviceId));
    const locked = lockFault(sight.state);
    if (locked) throw locked;
    return { deviceId, sight };
  });
  await Promise.allSettled(looks);
  return (await Promise.all(looks)) as Views;
}
