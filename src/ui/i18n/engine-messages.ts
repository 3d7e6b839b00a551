import { selfTestSession } from "../../core/messages/doctor-messages.ts";
import { errorMessages } from "../../core/messages/error-messages.ts";
import { notes } from "../../core/messages/notes.ts";
import type { Catalogue } from "./language.ts";

/** The English of all that the engine says. Only a translation needs it: each message carries its own. */
export const engineMessages: Catalogue = {
  ...Object.fromEntries(Object.entries(errorMessages).map(([key, [, text]]) => [key, text])),
  ...notes,
  ...selfTestSession,
};
