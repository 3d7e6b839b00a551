import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { durationText } from "../text/time.ts";

/** Its own component, so that each second redraws only this. */
export function Elapsed({ since }: { since: number }): JSX.Element | null {
  const now = useSignal(Date.now());
  useEffect(() => {
    const timer = setInterval(() => (now.value = Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.floor((now.value - since) / 1000);
  return seconds > 0 ? <span>{durationText(seconds * 1000)}</span> : null;
}
