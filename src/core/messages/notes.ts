import { flowNotes } from "./flow-notes.ts";
import { linkNotes } from "./link-notes.ts";
import { fill, type Params, type ParamsOf } from "./template.ts";

/** What Tapline reports that is not an error, by message key. The planner and the person read the same text. */
export const notes = {
  "verdict.changed": "The screen changed.",
  "verdict.unchanged": "Nothing on the screen changed.",
  "verdict.waited": "Waited; the screen is as it was.",
  "verdict.opened": "{package} is in front.",
  "verdict.notOpened": "{expected} did not come to the front; {actual} is there.",
  "verdict.foregroundUnknown": "The phone did not say which app is in front.",
  "verdict.notCompared": "The capture method changed during this step, so the screens could not be compared.",
  "verdict.crashed": "{package} crashed.",
  "verdict.notResponding": "{package} is not responding.",
  "verdict.textMatches": "The field holds the text.",
  "verdict.textDiffers":
    "The field holds “{actual}”, which is not the text. Nothing was submitted or typed again.",
  "verdict.textNotFocused": "No text field has the focus, so the text went nowhere. Tap the field first.",
  "verdict.textNotSent": "No text field has the focus, so nothing was typed. Tap the field first.",
  "verdict.textUnchecked":
    "The text was sent, but the field could not be read back. Look before typing again.",
  "verdict.textHidden": "The text was sent to a password field, which is never read back.",
  "verdict.submitted": "Typed and pressed Enter; the screen changed.",
  "verdict.submittedUnchanged": "Typed and pressed Enter, but Enter changed nothing on the screen.",
  "verdict.submittedUnread":
    "Typed and pressed Enter, but the text could not be read back. Look at what was submitted, if anything.",
  "verdict.focusMoved": "The focus moved to another field.",
  "verdict.textOtherField":
    "The tap did not move the focus to that field, so nothing was typed. Tap the field first.",
  "verdict.tappedOnly": "The field was tapped, but nothing was typed.",
  "verdict.typedOnly": "The text was typed, but Enter was not pressed. Do not type it again.",
  "verdict.sequenceStopped": "Only the first {ran} of {total} actions ran. {reason}",
  "verdict.otherPage": "Another page opened.",
  "verdict.sequenceDone": "All {total} actions ran. After the last: {last}",
  "verdict.changedLate": "The screen changed, after a delay.",
  "verdict.stopped": "Stopped {package}.",
  "verdict.cleared": "Erased the data of {package}.",
  "verdict.listed": "Listed {count} elements.",
  "verdict.notListed": "No elements could be listed. {reason}",
  "notice.black":
    "The screen is black. The app probably forbids capture; its elements can often still be listed.",
  "notice.asleep": "The screen is off, so this picture is old.",
  "verdict.askedPerson": "Handed over to the person.",
  "verdict.finished": "Ended the task.",
  "verdict.backToFlow": "The model handed back to the flow.",
  ...flowNotes,
  ...linkNotes,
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
