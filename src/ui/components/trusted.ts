/** Wraps the handler of a decision that only the person may make, so that it ignores events made by a script. */
export function byPerson(act: () => unknown): (event: Event) => void {
  return ({ isTrusted }) => {
    if (isTrusted) void act();
  };
}

/**
 * Guards checkboxes that only the person may tick. It checks the click, because the `change` after a script's click
 * is trusted.
 */
export function ignoreScripts(event: Event): void {
  if (!event.isTrusted) event.preventDefault();
}
