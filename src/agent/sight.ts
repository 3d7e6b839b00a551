import type { Bounds } from "../core/geometry.ts";
import type { Observation, ScreenFacts } from "../core/observation.ts";
import type { Phone, PhoneState } from "../phone/phone.ts";
import { looksUnloaded } from "../vision/blank.ts";
import type { Frame } from "../vision/frame.ts";
import type { ModelImage } from "../vision/model-image.ts";

/** An observation with all that the pipeline needs to act on it later. */
export interface Sight {
  readonly phone: Phone;
  readonly facts: ScreenFacts;
  readonly image: ModelImage;
  readonly frame: Frame;
  readonly state: PhoneState;
  /** What was moving by itself, in cells. */
  readonly ambient: readonly Bounds[];
}

export async function takeSight(
  phone: Phone,
  settled: boolean,
  now: number,
  signal: AbortSignal,
): Promise<Sight> {
  const frame = phone.screen.latest;
  const ambient = phone.screen.motion.areas(now);
  const [image, state] = await Promise.all([phone.screen.encodeLatest(), phone.readState(signal)]);
  const facts: ScreenFacts = {
    observationId: crypto.randomUUID(),
    screen: state.size,
    package: state.package,
    activity: state.activity,
    locked: state.awake === false ? true : state.keyguard,
    settled: settled && !looksUnloaded(frame.grid),
  };
  return { phone, facts, image, frame, state, ambient };
}

export function toObservation({ facts, image: { dataUrl, width, height } }: Sight): Observation {
  return { ...facts, image: { dataUrl, width, height } };
}
