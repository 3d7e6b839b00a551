import { fill, type Params, type ParamsOf } from "./template.ts";

/** What Tapline reports that is not an error, by message key. The planner and the person read the same text. */
export const notes = {
  "verdict.changed": "The screen changed.",
  "verdict.unchanged": "Nothing on the screen changed.",
  "verdict.waited": "Waited; the screen is as it was.",
  "verdict.opened": "{package} is in front.",
  "verdict.notOpened": "{expected} did not come to the front; {actual} is there.",
  "verdict.foregroundUnknown": "The phone did not say which app is in front.",
  "verdict.finished": "Ended the task.",
} as const;

export type NoteKey = keyof typeof notes;

export interface Note {
  message: string;
  messageKey: NoteKey;
  params: Params;
}

export function note<Key extends NoteKey>(key: Key, ...[params]: ParamsOf<(typeof notes)[Key]>): Note {
  return { message: fill(notes[key], params), messageKey: key, params: params ?? {} };
}
