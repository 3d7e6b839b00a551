import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

const quietMs = 600;

/**
 * Is false until the keyboard and pointer have been idle once, so that input meant for something else cannot approve.
 */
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
