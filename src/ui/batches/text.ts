import { englishBatches } from "../text/english-batches.ts";
import { translator } from "../text/text.ts";

export const text = translator(englishBatches);
