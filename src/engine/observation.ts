import type { Sight } from "../agent/sight.ts";
import { Fault } from "../core/errors.ts";
import type { Observation } from "../core/observation.ts";

export function toObservation({ facts, listed, image: { dataUrl, width, height } }: Sight): Observation {
  const observation = { ...facts, image: { dataUrl, width, height } };
  if (!listed) return observation;
  return listed instanceof Fault
    ? { ...observation, elements: null, elementsError: listed.toJSON() }
    : { ...observation, elements: listed.elements, elementsCut: listed.cut };
}
