import type { PersonInput } from "../../core/device.ts";

export type Send = (input: PersonInput) => void;

/** Delivers one input at a time, in order. Motion that piles up behind a slow phone is merged. */
export function inputQueue(deliver: (input: PersonInput) => Promise<void>): Send {
  const waiting: PersonInput[] = [];
  let draining = false;

  async function drain(): Promise<void> {
    draining = true;
    for (let input = waiting.shift(); input; input = waiting.shift()) await deliver(input);
    draining = false;
  }

  return (input) => {
    const merged = merge(waiting.at(-1), input);
    if (merged) waiting[waiting.length - 1] = merged;
    else waiting.push(input);
    if (!draining) void drain();
  };
}

function merge(earlier: PersonInput | undefined, later: PersonInput): PersonInput | null {
  if (earlier?.type === "move" && later.type === "move") return later;
  if (earlier?.type !== "wheel" || later.type !== "wheel") return null;
  return {
    ...later,
    notchesRight: earlier.notchesRight + later.notchesRight,
    notchesDown: earlier.notchesDown + later.notchesDown,
  };
}
