import { toJsonSchema, type JsonSchema } from "@valibot/to-json-schema";
import type * as v from "valibot";
import { actionTable } from "../../core/actions.ts";
import { outputSchema } from "../../core/output.ts";

const actionDescriptions = new Map<object, string>(
  actionTable.map(({ schema, description }) => [schema, description]),
);

/** Throws on whatever JSON Schema cannot say, so that no limit is dropped unnoticed. */
export function jsonSchemaOf(schema: v.GenericSchema): JsonSchema {
  const { $schema, ...converted } = toJsonSchema(schema, {
    typeMode: "input",
    ignoreActions: ["trim", "transform"],
    overrideSchema: ({ valibotSchema, jsonSchema }) => {
      if (valibotSchema === outputSchema)
        return { type: "object", description: "A JSON Schema for the data." };
      const description = actionDescriptions.get(valibotSchema);
      return description === undefined ? undefined : { description, ...jsonSchema };
    },
    // A rule that is written as code is given in the words of its refusal.
    overrideAction: ({ valibotAction, jsonSchema }) =>
      valibotAction.type === "check" &&
      "message" in valibotAction &&
      typeof valibotAction.message === "string"
        ? {
            ...jsonSchema,
            description: `${jsonSchema.description ?? ""} It ${valibotAction.message}.`.trim(),
          }
        : undefined,
  });
  return converted;
}
