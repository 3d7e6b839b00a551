/** Puts the focus on the page's heading, so that a screen reader names the page and Tab goes on from there. */
export function focusPage(): void {
  const target = document.querySelector<HTMLElement>("main h1") ?? document.querySelector("main");
  if (!target) return;
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

/**
 * Does for each new `<main>` in the frame what a browser does for a new document. Returns a function that stops this.
 */
export function followPageChanges(frame: HTMLElement): () => void {
  let shown = frame.querySelector("main");
  // The page that loads first leaves the focus where the browser put it, before the skip link.
  let hasBegun = false;
  const listening = new AbortController();
  for (const type of ["focusin", "hashchange"])
    addEventListener(type, () => (hasBegun = true), { signal: listening.signal });

  const observer = new MutationObserver((changes) => {
    const main = frame.querySelector("main");
    if (main === shown) {
      // A dialog gives the focus back by itself, unless what had it is gone or disabled.
      if (document.activeElement === document.body && changes.some(removesDialog)) focusPage();
      return;
    }
    shown = main;
    if (!hasBegun || document.activeElement?.closest("main, dialog")) return;
    scrollTo(0, 0);
    focusPage();
  });
  observer.observe(frame, { childList: true, subtree: true });
  return () => {
    listening.abort();
    observer.disconnect();
  };
}

function removesDialog({ removedNodes }: MutationRecord): boolean {
  return [...removedNodes].some((node) => node instanceof HTMLDialogElement);
}
