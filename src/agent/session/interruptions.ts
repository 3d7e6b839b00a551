import { abortable } from "../../core/async/abort.ts";
import type { Clock } from "../../core/async/clock.ts";
import { createError, toCodedError, type CodedError } from "../../core/messages/errors.ts";
import type { Session } from "./session.ts";
import type { Snapshot } from "../observe/snapshot.ts";

const maxReadRetries = 2;
const phonePollMs = 500;

/** Pauses the session if the phone or the person can put this right. Says whether it did. */
export function pauseFor({ pauses }: Session, failure: CodedError): boolean {
  if (failure.code === "device_locked") pauses.begin("phone", failure);
  else if (failure.code === "deeplink_requires_human") pauses.begin("person", failure);
  else if (failure.recovery === "reconnect") pauses.begin("phone", createError("phone.awaited"));
  else return false;
  return true;
}

/** A locked phone is waited for without limit; one that is gone, only for a while. */
export async function whilePaused(session: Session, clock: Clock): Promise<void> {
  const { pauses, ended } = session;
  let seenAt = clock.now();
  while (pauses.current) {
    const polled = pauses.current.by === "phone" ? [clock.sleep(phonePollMs, ended)] : [];
    await abortable(Promise.race([pauses.changed, ...polled]), ended);
    const usable = polled.length > 0 ? await allUsable(session).catch(() => null) : false;
    if (usable !== null) seenAt = clock.now();
    if (session.pauses.current?.by !== "phone") continue;
    if (usable) pauses.lift("script");
    else if (clock.now() - seenAt >= session.record.settings.reconnectWaitMs) throw createError("phone.lost");
  }
}

/** Looking changes nothing, so a command that was slow or cut off is tried again. */
export async function observeWithRetries(session: Session, deviceId?: string): Promise<Snapshot> {
  for (let retries = 0; ; retries++) {
    try {
      return await session.observe({ deviceId });
    } catch (error) {
      if (retries === maxReadRetries || toCodedError(error).recovery !== "observe") throw error;
    }
  }
}

/** Waits for every answer, so that no question is still on its way when the next round asks. */
async function allUsable({ sessionPhones }: Session): Promise<boolean> {
  const answers = sessionPhones.map((sessionPhone) => sessionPhone.isUsable());
  await Promise.allSettled(answers);
  return (await Promise.all(answers)).every(Boolean);
}
