/** A handler for a decision that is the person's alone: an event that a script made does nothing. */
export function byPerson(act: () => unknown): (event: Event) => void {
  return ({ isTrusted }) => {
    if (isTrusted) void act();
  };
}

/** For the clicks around boxes that only the person may tick: the `change` after a script's click is trusted. */
export function ignoreScripts(event: Event): void {
  if (!event.isTrusted) event.preventDefault();
}
