import type { Session } from "../../agent/session/session.ts";
import type { Clock } from "../../core/async/clock.ts";
import { settingsPackage, touchSteps, type SelfTest, type TouchResult } from "../../core/doctor.ts";
import { createError, toCodedError } from "../../core/messages/errors.ts";
import { note } from "../../core/messages/notes.ts";
import { measure } from "../../phone/doctor/measure.ts";
import type { PhoneAccess } from "../access/phone-access.ts";
import { doctorTargetFor, type DoctorDeps } from "./doctor.ts";

interface Deps extends DoctorDeps {
  access: PhoneAccess;
  clock: Clock;
}

const maxAttempts = 3;

export async function selfTest(deviceId: string, touch: boolean, deps: Deps): Promise<SelfTest> {
  const phone = deps.devices.require(deviceId).requirePhone();
  await deps.access.refuseIfOwned(deviceId);
  // Touching comes first, so that it happens on the screen that the person saw when they agreed.
  const touched = touch ? await touchInSession(deviceId, deps) : null;
  const measurements = await measure(await doctorTargetFor(deviceId, phone, deps), deps.clock);
  return { model: phone.model ?? null, capture: phone.screen.mode, measurements, touch: touched };
}

async function touchInSession(
  deviceId: string,
  { sessions, store, clock }: Deps,
): Promise<SelfTest["touch"]> {
  const sessionId = await sessions.openForScript({
    caller: "person",
    policy: { allowed: [], everyStep: false },
    deviceIds: [deviceId],
    objective: "Self-test: open Settings, scroll, go Home",
    successCriteria: [],
    // No step needs the tree, and waiting for one would be counted as the step's time.
    settings: { ...(await store.settings()), tree: "off" },
  });
  const { session } = await sessions.requireOpen(sessionId);
  const steps: TouchResult[] = [];
  let complete = true;
  for (const step of touchSteps) {
    const result = await take(step, session, clock);
    steps.push(result);
    complete = "verdict" in result && (step.id !== "openSettings" || result.verdict.status === "confirmed");
    if (!complete) break;
  }
  await (complete
    ? session.close("completed", note("summary.selfTestDone"))
    : session.close("blocked", note("summary.selfTestStopped")));
  return { sessionId, steps };
}

async function take(
  { id, action }: (typeof touchSteps)[number],
  session: Session,
  clock: Clock,
): Promise<TouchResult> {
  for (let attempt = 1; ; attempt++) {
    try {
      const { observationId, package: inFront } = (session.snapshot ?? (await session.observe())).facts;
      // A scroll is harmless in Settings. In whatever else is in front, it may not be.
      if (id === "scroll" && inFront !== settingsPackage)
        throw createError("guard.otherApp", { before: settingsPackage, now: inFront ?? "Another window" });
      const startedAt = clock.now();
      const { verdict } = await session.act({ observationId, action });
      return { id, verdict, ms: Math.round(clock.now() - startedAt) };
    } catch (error) {
      const failure = toCodedError(error);
      // Settings fills in its rows late. The guard then sends nothing, and another look is enough.
      if (failure.key !== "guard.targetChanged" || attempt === maxAttempts)
        return { id, error: failure.toJSON() };
    }
  }
}
