import * as v from "valibot";
import { actionTable, type Action } from "../../../core/actions.ts";
import { createError } from "../../../core/messages/errors.ts";
import type { Rationale } from "../../../core/records/records.ts";
import { shorten } from "../../../core/messages/template.ts";
import type { Space } from "../../coordinates.ts";
import { isRecord } from "../../../core/json-value.ts";
import { onlyDecision, remarkFields, validAction } from "../decision.ts";
import type { Decision } from "../dialect.ts";
import { findObjects } from "../find-objects.ts";
import { numberIn } from "../numbers.ts";
import { readMemory } from "./memory.ts";
import { isPointField, withPoints } from "./points.ts";

/** What a model answers in place of an action when no picture reached it. */
export const noImage = "no_image";

export const noActionObject = 'It holds no JSON object with an "action" field.';

const rationaleFields = ["thought", "target", "expect", "effect"] as const;

export function parse(reply: string, space: Space): Decision {
  return onlyDecision(
    actionObjectsUnlessNoImage(reply).map((object) => readDecision(object, space)),
    noActionObject,
  );
}

/** The reply's action objects, unless it says that it saw nothing. */
export function actionObjectsUnlessNoImage(reply: string): Record<string, unknown>[] {
  const objects = actionObjects(reply);
  if (objects.some((object) => actionName(object) === noImage)) {
    throw createError("model.noImages", { detail: "it says that no picture came" });
  }
  return objects;
}

export function actionObjects(reply: string): Record<string, unknown>[] {
  return findObjects(reply)
    .map(({ value }) => value)
    .filter((object) => "action" in object);
}

export function actionName({ action }: Record<string, unknown>): string {
  return typeof action === "string" ? action.trim().toLowerCase() : "";
}

export function readDecision(object: Record<string, unknown>, space: Space): Decision {
  const memory = readMemory(object);
  const { whole, last } = splitSequence(object);
  const finish = last && readAction(last, space);
  return {
    action: readAction(whole, space),
    rationale: readRationale(whole),
    ...(memory && { memory }),
    // Giving up can wait until the model has seen the screen.
    ...(finish?.action === "finish" && finish.outcome === "completed" && { finish }),
  };
}

/**
 * Takes a `finish` off the end of a sequence. A declared effect belongs to a step's last action, so a sequence also ends
 * at the first that declares one.
 */
function splitSequence(object: Record<string, unknown>): {
  whole: Record<string, unknown>;
  last?: Record<string, unknown> | undefined;
} {
  const { actions: all, ...rest } = object;
  if (actionName(object) !== "sequence" || !Array.isArray(all) || !all.every(isRecord))
    return { whole: object };
  const endsTask = all.length > 1 && actionName(all.at(-1) ?? {}) === "finish";
  const actions = endsTask ? all.slice(0, -1) : all;
  const at = actions.findIndex(
    ({ effect }) => typeof effect === "string" && !/^(?:none|null|)$/i.test(effect.trim()),
  );
  const kept = at === -1 ? actions : actions.slice(0, at + 1);
  const effect = [object.effect, actions[at]?.effect].filter((each) => typeof each === "string").join(" ");
  return {
    // A sequence of one is that action.
    whole: kept.length === 1 ? { ...rest, ...kept[0], effect } : { ...rest, actions: kept, effect },
    last: endsTask && kept.length === actions.length ? all.at(-1) : undefined,
  };
}

function readAction(object: Record<string, unknown>, space: Space): Action {
  const name = actionName(object);
  const fields: v.ObjectEntries = actionTable.find((entry) => entry.name === name)?.fields ?? {};
  const schemas = new Map(Object.entries(fields));
  // Beside a point or an element, a label only describes it.
  if (
    Object.entries(object).some(
      ([field, value]) => value !== null && (field === "element" || isPointField(field)),
    )
  )
    schemas.delete("label");
  const given = Object.entries(object)
    .filter(([field, value]) => value !== null && (schemas.has(field) || !remarkFields.has(field)))
    .map(
      ([field, value]) =>
        [field, field === "actions" ? readNested(value, space) : respell(value, schemas.get(field))] as const,
    );
  return validAction({ ...withPoints(Object.fromEntries(given), [...schemas.keys()], space), action: name });
}

/** A sequence's actions are spelt as freely as any other, and are in the model's coordinates too. */
function readNested(actions: unknown, space: Space): unknown {
  return Array.isArray(actions)
    ? actions.map((each: unknown) => (isRecord(each) ? readAction(each, space) : each))
    : actions;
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
    const text = field === "thought" ? (object.explanation ?? object.thought) : object[field];
    if (typeof text === "string" && text.trim()) rationale[field] = shorten(text.trim(), 1000);
  }
  return rationale;
}
