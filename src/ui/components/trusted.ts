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

/**
 * Wraps the handler of a form that only the person may send. It belongs on the click and not on `submit`, because
 * that event is trusted even when a script's `requestSubmit()` caused it.
 */
export function submitByPerson(act: () => unknown): (event: FormControlEvent) => void {
  return (event) => {
    event.preventDefault();
    if (event.isTrusted && event.currentTarget.form?.reportValidity()) void act();
  };
}

type FormControlEvent = Event & { currentTarget: { form: HTMLFormElement | null } };
