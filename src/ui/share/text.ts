import { englishShare } from "../text/english-share.ts";
import { translator } from "../text/text.ts";

export const ts = translator(englishShare);
