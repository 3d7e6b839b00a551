import * as v from "valibot";
import { oneOf, phrase } from "./schema.ts";

export const endpointFields = {
  protocol: v.optional(oneOf(["chat"]), "chat"),
  baseUrl: phrase(2000),
  model: phrase(256),
  apiKey: v.optional(v.string("must be text")),
  dialect: v.optional(oneOf(["json"]), "json"),
  coordinates: v.optional(oneOf(["normalized", "pixels"]), "normalized"),
  axisOrder: v.optional(oneOf(["xy", "yx"]), "xy"),
};

export const endpointSchema = v.strictObject(endpointFields);

/** Where a model is, and how to speak with it. */
export type Endpoint = v.InferOutput<typeof endpointSchema>;

/** An endpoint as it is stored: named, and without its key. */
export type Profile = Omit<Endpoint, "apiKey"> & { name: string };
