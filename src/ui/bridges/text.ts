import { englishBridges } from "../text/english-bridges.ts";
import { translator } from "../text/text.ts";

export const text = translator(englishBridges);
