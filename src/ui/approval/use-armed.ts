import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

const quietMs = 600;

/** False until the person's hands have rested once, so that typing or clicking that was under way has run out. */
export function useArmed(): boolean {
  const armed = useSignal(false);
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const listening = new AbortController();
    function startOver(): void {
      clearTimeout(timer);
      timer = setTimeout(() => {
        armed.value = true;
        listening.abort();
      }, quietMs);
    }
    for (const type of ["keydown", "pointerdown"])
      addEventListener(type, startOver, { capture: true, signal: listening.signal });
    startOver();
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, []);
  return armed.value;
}
