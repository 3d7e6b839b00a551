import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";

/** Redraws its component every second, so that component should be small. */
export function useNow(): number {
  const now = useSignal(Date.now());
  useEffect(() => {
    const timer = setInterval(() => (now.value = Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return now.value;
}
