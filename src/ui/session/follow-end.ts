/** Keeps the end of growing content in view, until the person scrolls up. Returns a function that stops this. */
export function followEnd(scroller: HTMLElement, content: Element): () => void {
  let following = true;
  let lastTop = scroller.scrollTop;

  function onScroll(): void {
    const atEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 24;
    if (atEnd || scroller.scrollTop < lastTop) following = atEnd;
    lastTop = scroller.scrollTop;
  }

  const observer = new ResizeObserver(() => {
    if (following) scroller.scrollTop = scroller.scrollHeight;
  });
  observer.observe(content);
  observer.observe(scroller);
  scroller.addEventListener("scroll", onScroll);
  return () => {
    observer.disconnect();
    scroller.removeEventListener("scroll", onScroll);
  };
}
