import type { Snapshot } from "../../agent/observe/snapshot.ts";
import { CodedError } from "../../core/messages/errors.ts";
import type { Observation } from "../../core/observation.ts";

export function toObservation({ facts, listed, image: { dataUrl, width, height } }: Snapshot): Observation {
  const observation = { ...facts, image: { dataUrl, width, height } };
  if (!listed) return observation;
  return listed instanceof CodedError
    ? { ...observation, elements: null, elementsError: listed.toJSON() }
    : { ...observation, elements: listed.elements, elementsCut: listed.cut };
}
