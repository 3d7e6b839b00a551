/** A handler for a decision that is the person's alone: an event that a script made does nothing. */
export function byPerson(act: () => unknown): (event: Event) => void {
  return ({ isTrusted }) => {
    if (isTrusted) void act();
  };
}
