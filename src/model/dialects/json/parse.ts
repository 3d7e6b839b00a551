import * as v from "valibot";
import { actionSchema, actionTable, type Action } from "../../../core/actions.ts";
import type { Rationale } from "../../../core/records.ts";
import { validate } from "../../../core/schema.ts";
import { shorten } from "../../../core/template.ts";
import type { Space } from "../../coordinates.ts";
import { UnusableReply } from "../../unusable-reply.ts";
import type { Decision } from "../dialect.ts";
import { findObjects } from "./find-objects.ts";
import { numberIn, withPoints } from "./points.ts";

const rationaleFields = ["thought", "target", "expect"] as const;

/** Remarks, which cannot change what an action does. Any other unknown field might, so it is refused. */
const remarkFields = new Set([
  ...rationaleFields,
  ...["effect", "plan", "notes", "reason", "reasoning", "explanation", "description", "label", "confidence"],
]);

export function parse(reply: string, space: Space): Decision {
  const [decision, ...others] = findObjects(reply)
    .filter((object) => "action" in object)
    .map((object) => ({ action: readAction(object, space), rationale: readRationale(object) }));
  if (!decision) throw new UnusableReply('It holds no JSON object with an "action" field.');
  if (others.some(({ action }) => JSON.stringify(action) !== JSON.stringify(decision.action))) {
    throw new UnusableReply("It holds more than one action.");
  }
  return decision;
}

function readAction(object: Record<string, unknown>, space: Space): Action {
  const name = typeof object.action === "string" ? object.action.trim().toLowerCase() : "";
  const fields: v.ObjectEntries = actionTable.find((entry) => entry.name === name)?.fields ?? {};
  const schemas = new Map(Object.entries(fields));
  const given = Object.entries(object)
    .filter(([field, value]) => value !== null && (schemas.has(field) || !remarkFields.has(field)))
    .map(([field, value]) => [field, respell(value, schemas.get(field))] as const);
  const action = { ...withPoints(Object.fromEntries(given), [...schemas.keys()], space), action: name };
  return validate(
    actionSchema,
    action,
    (problem) => new UnusableReply(`The action is not valid: ${problem}.`),
  );
}

/** Reads "300", "true" or " BACK " as what the field takes. A string that is valid as it is stays untouched. */
function respell(value: unknown, schema: v.GenericSchema | undefined): unknown {
  if (!schema || typeof value !== "string") return value;
  const word = value.trim().toLowerCase();
  const flag = word === "true" || word === "false" ? word === "true" : undefined;
  const readings = [value, numberIn(word) ?? flag ?? (/^\w{1,32}$/.test(word) ? word : value)];
  return readings.find((reading) => v.is(schema, reading)) ?? value;
}

function readRationale(object: Record<string, unknown>): Rationale {
  const rationale: Rationale = {};
  for (const field of rationaleFields) {
    const text = object[field];
    if (typeof text === "string" && text.trim()) rationale[field] = shorten(text.trim(), 1000);
  }
  return rationale;
}
