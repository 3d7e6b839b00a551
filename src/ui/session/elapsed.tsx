import type { JSX } from "preact";
import { useNow } from "../components/use-now.ts";
import { durationText } from "../i18n/time.ts";

export function Elapsed({ since }: { since: number }): JSX.Element | null {
  const seconds = Math.floor((useNow() - since) / 1000);
  return seconds > 0 ? <span>{durationText(seconds * 1000)}</span> : null;
}
