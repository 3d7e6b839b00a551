import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { StepRecord } from "../../core/records/records.ts";
import { subscribe } from "../engine.ts";
import { inputsOf, Marks } from "../steps/marks.tsx";

const shownMs = 1200;

/** The steps whose input has just gone out, oldest first. */
const sending = signal<readonly StepRecord[]>([]);

subscribe((event) => {
  if (event.type !== "step") return;
  const { step } = event;
  if (step.verdict || step.error || step.touches.length === 0) return;
  // A sequence is reported before each of its inputs, also those that touch nothing.
  if (sending.value.some((shown) => keyOf(shown) === keyOf(step))) return;
  sending.value = [...sending.value, step];
  setTimeout(() => (sending.value = sending.value.filter((shown) => shown !== step)), shownMs);
});

function keyOf({ sessionId, index, touches }: StepRecord): string {
  return `${sessionId} ${index} ${touches.length}`;
}

/** Over a live view: the touch that a session is making right now. */
export function LiveMarks({ deviceId }: { deviceId: string }): JSX.Element | null {
  const step = sending.value.findLast((each) => each.deviceId === deviceId);
  if (!step) return null;
  const bounds = step.clearances.at(-1)?.bounds;
  return (
    <Marks
      key={keyOf(step)}
      screen={step.before.screen}
      gestures={inputsOf(step).gestures.slice(-1)}
      targets={bounds ? [bounds] : []}
    />
  );
}
