import { maxNotesLength, type MemoryChange, type SessionRecord } from "../../core/records/records.ts";

/** Stands at the start of notes that were too long, so that the planner knows what it has lost. */
const cutMark = `(The notes hold ${maxNotesLength} characters, so the oldest were dropped. Rewrite them shorter, and use collect for lists.)\n`;

/**
 * What a planner's reply changes in the record. The user's criteria take priority. A model's are accepted only once, so
 * that it cannot weaken them later.
 */
export function applyMemory(
  record: SessionRecord,
  { criteria, addNotes, notes = record.notes, plan = record.plan }: MemoryChange,
  mayPropose: boolean,
): Partial<SessionRecord> {
  // A request that is made again after a pause may repeat its addition.
  const isNew = addNotes !== undefined && !`\n${notes}\n`.includes(`\n${addNotes}\n`);
  return {
    plan,
    notes: newest(isNew ? `${notes}\n${addNotes}`.trim() : notes),
    ...(criteria && mayPropose && record.successCriteria.length === 0 && { successCriteria: criteria }),
  };
}

function newest(notes: string): string {
  if (notes.length <= maxNotesLength) return notes;
  const kept = notes.slice(cutMark.length - maxNotesLength);
  return cutMark + kept.slice(kept.indexOf("\n") + 1).toWellFormed();
}
