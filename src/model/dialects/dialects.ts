import type { Endpoint } from "../../core/records/profile.ts";
import { parse as parseAutoglm } from "./autoglm/parse.ts";
import { prompt as promptAutoglm } from "./autoglm/prompt.ts";
import type { Dialect } from "./dialect.ts";
import { parse as parseGlmV } from "./glm-v/parse.ts";
import { prompt as promptGlmV } from "./glm-v/prompt.ts";
import { parse as parseJson } from "./json/parse.ts";
import { prompt as promptJson } from "./json/prompt.ts";
import { parse as parseMobileUse } from "./mobile-use/parse.ts";
import { prompt as promptMobileUse } from "./mobile-use/prompt.ts";
import { parse as parseUiTars } from "./ui-tars/parse.ts";
import { prompt as promptUiTars } from "./ui-tars/prompt.ts";

export const dialects: Record<Endpoint["dialect"], Dialect> = {
  json: { prompt: promptJson, parse: parseJson },
  autoglm: { prompt: promptAutoglm, parse: parseAutoglm },
  "ui-tars": { prompt: promptUiTars, parse: parseUiTars },
  "mobile-use": { prompt: promptMobileUse, parse: parseMobileUse },
  "glm-v": { prompt: promptGlmV, parse: parseGlmV },
};
