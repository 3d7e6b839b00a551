import { createError } from "../core/messages/errors.ts";
import type { Point, Size } from "../core/geometry.ts";
import type { Endpoint } from "../core/records/profile.ts";
import type { ModelIo } from "./client/ask.ts";
import { decide } from "./decide.ts";

/**
 * Where a vision model sees the described control, from 0 to 999, or null if it does not.
 * It is put as a task of one tap, the only form of the question that every dialect was trained on.
 */
export async function locate(
  endpoint: Endpoint,
  image: Size & { dataUrl: string },
  description: string,
  io: ModelIo,
): Promise<Point | null> {
  if (endpoint.textOnly) throw createError("model.needsEyes");
  const task = `Tap this control: ${JSON.stringify(description)}. If this screenshot does not show it, tap nothing else and do not look for it: end the task and say so.`;
  const situation = { task, successCriteria: [], history: [], screen: { image, facts: [] } };
  const { action } = await decide(endpoint, situation, io);
  // A scroll has a point too, but it means that the model is still looking.
  if (action.action === "scroll" || !("x" in action)) return null;
  const { x, y } = action;
  return x === undefined || y === undefined ? null : { x, y };
}
