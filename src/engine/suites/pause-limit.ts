import type { Session } from "../../agent/session/session.ts";
import { ignoreErrors } from "../../core/async/abort.ts";
import type { Clock } from "../../core/async/clock.ts";
import { createError } from "../../core/messages/errors.ts";

/** A person who took the phone is there to resume, and the wait after an unplug has a limit of its own. */
const unlimitedPauses: readonly string[] = ["phone.touched", "phone.awaited"];

/** Ends a suite's session as blocked once it has waited for a person for as long as an approval would. */
export function limitPauses(session: Session, clock: Clock): void {
  const { pauses, ended } = session;
  let changed = new AbortController();
  pauses.onChange.on(() => {
    changed.abort();
    changed = new AbortController();
    const reason = pauses.current?.reason;
    if (!reason || unlimitedPauses.includes(reason.key)) return;
    // A lock is the phone's fault, so a flow that has done nothing yet goes to another phone.
    const cause =
      reason.code === "device_locked" ? reason : createError("suite.notResumed", { reason: reason.toJSON() });
    const signal = AbortSignal.any([ended, changed.signal]);
    void ignoreErrors(async () => {
      await clock.sleep(session.record.settings.approvalWaitMs, signal);
      await session.close("blocked", cause.message, cause);
    });
  });
}
