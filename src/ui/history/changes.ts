import { signal } from "@preact/signals";
import { onEngineLost, subscribe } from "../engine.ts";

/** Counts the changes that a list of sessions would show. */
export const listRevision = signal(0);
/** Counts the changes to chains of follow-ups. They are far fewer, and a chain costs more to read. */
export const chainRevision = signal(0);
/** The newest change to anything stored of a session: its id, or null for any. */
export const lastChange = signal<{ sessionId: string | null }>({ sessionId: null });

/**
 * The last state of each running session, by id. They are reported at every step, mostly with no change that a list
 * shows.
 */
const listed = new Map<string, string>();

export function noteChange(): void {
  listRevision.value++;
  chainRevision.value++;
  lastChange.value = { sessionId: null };
}

subscribe((event) => {
  if (event.type === "deleted") noteChange();
  if (event.type === "step") lastChange.value = { sessionId: event.step.sessionId };
  if (event.type !== "session") return;
  const { sessionId, status, follows, pinned = false } = event.session;
  const state = `${status} ${String(pinned)}`;
  if (listed.get(sessionId) !== state) listRevision.value++;
  if (follows !== undefined && !listed.has(sessionId)) chainRevision.value++;
  if (status === "ended") listed.delete(sessionId);
  else listed.set(sessionId, state);
  lastChange.value = { sessionId };
});
onEngineLost(noteChange);
// Changes made in another tab raise no event in this one.
addEventListener("visibilitychange", () => {
  if (!document.hidden) noteChange();
});
