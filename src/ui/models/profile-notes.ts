import { draft } from "../state/draft.ts";
import type { SavedProfile } from "./form.ts";

/**
 * What the page remembers about a profile beside the engine's record: `key` when it was saved with one,
 * so that a reload can say that it is gone, and the parts of its reading that the person chose.
 */
export function notesOn(profile: string): string[] {
  return notesDraft(profile).value.split(" ");
}

/** The profile was saved with a key that the engine no longer holds. */
export function hasLostKey({ name, hasKey }: SavedProfile): boolean {
  return !hasKey && notesOn(name).includes("key");
}

export function setNotes(profile: string, notes: readonly string[]): void {
  notesDraft(profile).value = notes.join(" ");
}

const drafts = new Map<string, ReturnType<typeof draft>>();

function notesDraft(profile: string): ReturnType<typeof draft> {
  const notes = drafts.get(profile) ?? draft(`profileNotes.${profile}`);
  drafts.set(profile, notes);
  return notes;
}
