import type { Endpoint } from "../../core/profile.ts";
import type { Dialect } from "./dialect.ts";
import { parse } from "./json/parse.ts";
import { prompt } from "./json/prompt.ts";

export const dialects: Record<Endpoint["dialect"], Dialect> = { json: { prompt, parse } };
