import * as v from "valibot";

export function wholeNumber(min: number, max: number): v.GenericSchema<number> {
  const message = `must be a whole number from ${min} to ${max}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
}

/** Text with its surrounding white space removed, and something left. */
export function nonEmptyText(maxLength: number): v.GenericSchema<string> {
  return v.pipe(
    v.string("must be text"),
    v.trim(),
    v.nonEmpty("must not be empty"),
    v.maxLength(maxLength, `must be at most ${maxLength} characters`),
  );
}

export function oneOf<const Option extends string>(options: readonly Option[]): v.GenericSchema<Option> {
  return v.picklist(options, `must be one of ${options.join(", ")}`);
}

export const flag = v.boolean("must be true or false");

/** Validates, or throws what `refuse` makes of the problem. The problem never quotes a value: it may be a key. */
export function validate<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
  refuse: (problem: string) => Error,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { message: describeIssue });
  if (result.success) return result.output;
  const problems = result.issues
    .slice(0, 3)
    .map((issue) => `${v.getDotPath(issue) ?? "it"} ${issue.message}`);
  throw refuse(problems.join("; "));
}

function describeIssue(issue: v.BaseIssue<unknown>): string {
  if (issue.expected === "never") return "is not a known field";
  if (issue.type !== "variant" && issue.received === "undefined") return "is missing";
  return `must be ${issue.expected ?? "valid"}`;
}
