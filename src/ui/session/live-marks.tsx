import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { StepRecord } from "../../core/records/records.ts";
import { subscribe } from "../engine.ts";
import type { Gesture } from "../steps/gestures.ts";
import { Marks } from "../steps/marks.tsx";

const shownMs = 1200;

/** The touches that have just gone out, oldest first. */
const sending = signal<readonly { step: StepRecord; gesture: Gesture }[]>([]);
/** By phone id: its step as it was last reported before an input. */
const lastReported = new Map<string, StepRecord>();

subscribe((event) => {
  if (event.type !== "step") return;
  const { step } = event;
  if (step.verdict || step.error) return;
  // A step is reported before each of its inputs, so the points that it has gained are that input's.
  const last = lastReported.get(step.deviceId);
  const isSame = last?.sessionId === step.sessionId && last.index === step.index;
  const gesture = step.touches.slice(isSame ? last.touches.length : 0);
  lastReported.set(step.deviceId, step);
  if (gesture.length === 0) return;
  sending.value = [...sending.value, { step, gesture }];
  setTimeout(() => (sending.value = sending.value.filter((shown) => shown.step !== step)), shownMs);
});

/** Over a live view: the touch that a session is making right now. */
export function LiveMarks({ deviceId }: { deviceId: string }): JSX.Element | null {
  const shown = sending.value.findLast(({ step }) => step.deviceId === deviceId);
  if (!shown) return null;
  const { sessionId, index, touches, before, clearances } = shown.step;
  const bounds = clearances.at(-1)?.bounds;
  return (
    <Marks
      key={`${sessionId} ${index} ${touches.length}`}
      screen={before.screen}
      gestures={[shown.gesture]}
      targets={bounds ? [bounds] : []}
    />
  );
}
