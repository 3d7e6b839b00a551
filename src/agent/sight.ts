import { Fault } from "../core/errors.ts";
import type { Bounds } from "../core/geometry.ts";
import type { Observation, ScreenFacts } from "../core/observation.ts";
import type { Phone, PhoneState } from "../phone/phone.ts";
import type { Frame } from "../vision/frame.ts";
import type { ModelImage } from "../vision/model-image.ts";
import type { ElementList, TreeReading } from "./tree-reading.ts";

/** An observation with all that the pipeline needs to act on it later. */
export interface Sight {
  readonly phone: Phone;
  readonly facts: ScreenFacts;
  readonly image: ModelImage;
  readonly frame: Frame;
  readonly state: PhoneState;
  /** What was moving by itself, in cells. */
  readonly ambient: readonly Bounds[];
  readonly tree: TreeReading;
  /** What the planner was shown. Only these ids can be targets. */
  readonly listed?: ElementList;
}

export async function withElements(sight: Sight, signal: AbortSignal): Promise<Sight> {
  return { ...sight, listed: await sight.tree.elements(sight.facts.screen, signal) };
}

export function toObservation({ facts, listed, image: { dataUrl, width, height } }: Sight): Observation {
  const observation = { ...facts, image: { dataUrl, width, height } };
  if (!listed) return observation;
  return listed instanceof Fault
    ? { ...observation, elements: null, elementsError: listed.toJSON() }
    : { ...observation, elements: listed.elements, elementsCut: listed.cut };
}
