import { chinese } from "./chinese.ts";
import { japanese, korean } from "./japanese-korean.ts";
import { russian } from "./russian.ts";

/** Each of their phrases has a letter that is not Latin, so none can occur in a text that has no such letter. */
export const inOtherScripts = [chinese, russian, japanese, korean];
