import { pointerTo } from "../../core/output.ts";

/** A text or a number inside a task's data. */
export interface Value {
  pointer: string;
  value: string | number;
}

/** Flags, nulls and empty texts are left out, since no screen spells them. */
export function valuesIn(data: unknown, pointer = ""): Value[] {
  if (typeof data === "number" || (typeof data === "string" && data.trim() !== ""))
    return [{ pointer, value: data }];
  if (typeof data !== "object" || data === null) return [];
  return Object.entries(data).flatMap(([key, inner]) => valuesIn(inner, pointerTo(pointer, key)));
}

/** Every number that a text can be read to hold. "1,299" is 1299 in one country and 1.299 in another. */
export function numbersIn(text: string): number[] {
  const plain = text.normalize("NFKC");
  const written = [
    ...plain.matchAll(/(?<sign>(?<![\p{L}\d])[-−]\p{Sc}?)?(?<digits>\d+(?:[.,']\d+)*)/gu),
    ...plain.matchAll(/(?<sign>(?<![\p{L}\d])[-−]\p{Sc}?)?(?<digits>\d{1,3}(?: \d{3})+(?:[.,]\d+)?)(?!\d)/gu),
  ];
  return written.flatMap(({ groups }) => {
    const { sign, digits = "" } = groups ?? {};
    const readings = [
      /^(?<whole>\d+|\d{1,3}(?:[,' ]\d{2,3})*[,' ]\d{3})(?:\.(?<fraction>\d+))?$/,
      /^(?<whole>\d+|\d{1,3}(?:[. ]\d{3})+)(?:,(?<fraction>\d+))?$/,
    ].flatMap((form) => {
      const { whole, fraction = "0" } = form.exec(digits)?.groups ?? {};
      return whole === undefined ? [] : Number(`${whole.replace(/\D/g, "")}.${fraction}`);
    });
    // A dash before a number may be a minus or a separator.
    return sign ? readings.flatMap((number) => [number, -number]) : readings;
  });
}
