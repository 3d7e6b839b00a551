import { apiLevelCommand } from "../../android/properties.ts";
import type { Clock } from "../../core/async/clock.ts";
import { measurementIds, type Measurement, type MeasurementId, type SkipReason } from "../../core/doctor.ts";
import { createError, toCodedError } from "../../core/messages/errors.ts";
import { Screencap } from "../screen/screenshots.ts";
import { readTree, obstacle, type DoctorTarget } from "./doctor-target.ts";

/** Gets ready, and gives the work to be timed or the reason to leave it out. */
type Preparation = (target: DoctorTarget) => Prepared | Promise<Prepared>;
type Prepared = (() => Promise<unknown>) | SkipReason;

const preparations: Record<MeasurementId, Preparation> = {
  roundTrip({ phone }) {
    return () => phone.shell.run(apiLevelCommand, phone.connection);
  },
  state({ phone }) {
    return () => phone.readState(phone.connection);
  },
  async frame({ phone, isInSession }) {
    const { screen, connection } = phone;
    if (screen.mode !== "video") return "noVideo";
    if ((await phone.readState(connection)).awake === false) return "locked";
    if (isInSession()) return "inSession";
    return async () => {
      await screen.probe(connection);
      // A stream that sends no frame is replaced by screenshots, without an error.
      if (screen.mode !== "video") throw screen.error ?? createError("video.frozen");
    };
  },
  screenshot({ phone }) {
    return async () => (await new Screencap(phone.shell).take(phone.connection)).close();
  },
  async tree(target) {
    const { phone, tree } = target;
    if (tree === "off") return "treeOff";
    const state = await phone.readState(phone.connection);
    return obstacle(target, state) ?? (() => readTree(phone, state));
  },
  apps({ phone }) {
    return () => phone.apps.list(phone.connection);
  },
};

/** Times each way of reading the phone, one at a time so that none slows another. What they read is dropped. */
export async function measure(target: DoctorTarget, clock: Clock): Promise<Measurement[]> {
  const measurements: Measurement[] = [];
  for (const id of measurementIds) measurements.push(await measureOne(id, target, clock));
  return measurements;
}

async function measureOne(id: MeasurementId, target: DoctorTarget, clock: Clock): Promise<Measurement> {
  try {
    const work = await preparations[id](target);
    if (typeof work === "string") return { id, status: "skip", reason: work };
    const startedAt = clock.now();
    await work();
    return { id, status: "pass", ms: Math.round(clock.now() - startedAt) };
  } catch (error) {
    return { id, status: "fail", error: toCodedError(error).toJSON() };
  }
}
