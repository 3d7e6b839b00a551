import type { Dialect } from "../dialect.ts";
import { parse } from "./parse.ts";
import { prompt } from "./prompt.ts";

export const json: Dialect = { prompt, parse };
