import type { PersonInput } from "../../core/device.ts";
import { isPlainText } from "../../core/keys.ts";
import type { Result } from "../../core/messages/errors.ts";

export type Send = (input: PersonInput) => void;

/** A copy gives the phone's selection. */
export type Delivery = Result<string | undefined>;

/** Delivers one input at a time, in order. Motion and typing that pile up behind a slow phone are merged. */
export function inputQueue(deliver: (input: PersonInput) => Promise<Delivery>): Send {
  let waiting: PersonInput[] = [];
  let draining = false;

  async function drain(): Promise<void> {
    draining = true;
    for (let input = waiting.shift(); input; input = waiting.shift()) {
      if (input.type === "text" && input.text === "") continue;
      const result = await deliver(input);
      // What follows was meant for text that is not there, and an Enter would send the rest without it.
      if (!result.ok && input.type !== "copy" && !("at" in input)) waiting = liftOnly(waiting);
      else if (result.ok && result.value !== undefined) waiting = pasting(result.value, waiting);
    }
    draining = false;
  }

  return (input) => {
    const merged = merge(waiting.at(-1), input);
    if (merged) waiting[waiting.length - 1] = merged;
    else waiting.push(input);
    if (!draining) void drain();
  };
}

/** A finger that is down on the phone must still come up. */
function liftOnly(inputs: PersonInput[]): PersonInput[] {
  const next = inputs.find(({ type }) => type === "down" || type === "up");
  return next?.type === "up" ? [next] : [];
}

/** A paste that was pressed during a copy read the computer's clipboard too early. */
function pasting(copied: string, inputs: PersonInput[]): PersonInput[] {
  return inputs.map((input) =>
    input.type === "text" && input.isPasted ? { ...input, text: copied } : input,
  );
}

function merge(earlier: PersonInput | undefined, later: PersonInput): PersonInput | null {
  if (earlier?.type === "move" && later.type === "move") return later;
  if (earlier?.type === "text" && later.type === "text") {
    // Plain text is kept apart from the rest, which passes through the phone's clipboard.
    const isAlike = isPlainText(earlier.text) === isPlainText(later.text);
    return isAlike && !earlier.isPasted && !later.isPasted
      ? { ...later, text: earlier.text + later.text }
      : null;
  }
  if (earlier?.type === "key" && later.type === "key") {
    const isSame = earlier.key === later.key && String(earlier.modifiers) === String(later.modifiers);
    return isSame ? { ...later, times: (earlier.times ?? 1) + (later.times ?? 1) } : null;
  }
  if (earlier?.type !== "wheel" || later.type !== "wheel") return null;
  return {
    ...later,
    notchesRight: earlier.notchesRight + later.notchesRight,
    notchesDown: earlier.notchesDown + later.notchesDown,
  };
}
