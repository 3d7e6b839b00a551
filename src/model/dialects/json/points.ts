import { axisOf, onScreen, pointFromList, toActionSpace, type Space } from "../../coordinates.ts";
import { UnusableReply } from "../../unusable-reply.ts";
import { numberIn, numbersIn } from "../numbers.ts";

/** Names under which models give a point or a box as a list, by the suffix of the x and y that it stands for. */
const listNames = {
  "": ["coordinate", "coordinates", "point", "point_2d", "position", "box", "box_2d", "bbox", "bbox_2d"],
  "1": ["start", "from"],
  "2": ["end", "to"],
};

/** Whether a field gives a place on the screen in numbers, under any spelling. */
export function isPointField(name: string): boolean {
  return axisOf(name) !== undefined || Object.values(listNames).some((names) => names.includes(name));
}

/** The given fields, with every spelling of a point turned into the action's own, from 0 to 999. */
export function withPoints(
  given: Record<string, unknown>,
  fieldNames: string[],
  space: Space,
): Record<string, unknown> {
  const result = new Map<string, unknown>();
  const set = (field: string, value: unknown): void => {
    if (result.has(field) && result.get(field) !== value) {
      throw new UnusableReply(`It gives two different values for ${field}.`);
    }
    result.set(field, value);
  };
  for (const [name, value] of Object.entries(given)) {
    const axis = axisOf(name);
    const suffix = listSuffix(name, value, fieldNames);
    if (suffix !== undefined) {
      const point = pointFromList(numbersIn(name, value), space);
      set(`x${suffix}`, toActionSpace(point.x, "x", space));
      set(`y${suffix}`, toActionSpace(point.y, "y", space));
    } else if (axis && fieldNames.includes(name)) {
      set(name, toActionSpace(onScreen(numberIn(value) ?? NaN, axis, space), axis, space));
    } else {
      set(name, value);
    }
  }
  return Object.fromEntries(result);
}

/** Which of the action's points this field gives as a list, if any. */
function listSuffix(name: string, value: unknown, fieldNames: string[]): string | undefined {
  // Qwen models sometimes pack both numbers into x.
  if (fieldNames.includes(name)) return name === "x" && Array.isArray(value) ? "" : undefined;
  const lists = Object.entries(listNames);
  return lists.find(([suffix, names]) => names.includes(name) && fieldNames.includes(`x${suffix}`))?.[0];
}
