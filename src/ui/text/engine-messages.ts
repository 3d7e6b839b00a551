import { selfTestSession } from "../../core/doctor-messages.ts";
import { faults } from "../../core/faults.ts";
import { notes } from "../../core/notes.ts";
import type { Catalogue } from "./language.ts";

/** The English of all that the engine says. Only a translation needs it: each message carries its own. */
export const engineMessages: Catalogue = {
  ...Object.fromEntries(Object.entries(faults).map(([key, [, text]]) => [key, text])),
  ...notes,
  ...selfTestSession,
};
