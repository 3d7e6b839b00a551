import { UnusableReply } from "../unusable-reply.ts";

const positionTags = /<\/?(?:point|bbox|box)>|<\|box_(?:start|end)\|>/g;

/** A number, also when it is written as a string. */
export function numberIn(value: unknown): number | undefined {
  if (typeof value === "number") return value;
  return typeof value === "string" && /^-?\d+(\.\d+)?$/.test(value.trim()) ? Number(value) : undefined;
}

/** The numbers of a list, or of a string such as "(1,2)" or "<point>1 2</point>". */
export function numbersIn(name: string, value: unknown): number[] {
  const items: unknown =
    typeof value === "string" ? value.replace(positionTags, " ").match(/[^\s,()[\]]+/g) : value;
  const numbers = Array.isArray(items) ? items.flat().map(numberIn) : [undefined];
  if (numbers.every((number) => number !== undefined)) return numbers;
  throw new UnusableReply(`${name} must be a list of numbers.`);
}
