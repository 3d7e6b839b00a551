import { findings } from "../../core/messages/doctor-messages.ts";
import { translator } from "./text.ts";

const texts = Object.fromEntries(Object.entries(findings).map(([key, [, text]]) => [key, text]));

/** The doctor's findings are a catalogue of their own, because some share a key with a fault. */
export const findingTemplate = translator<Record<string, string>>(texts);
