import { thoughtBefore } from "../call-text.ts";

export interface Remarks {
  memory: string;
  reason: string;
}

const memoryLine = /\*{0,2}\bMemory\*{0,2}[:：]\*{0,2}(.*?)(?:\*{0,2}\bReason\*{0,2}[:：]\*{0,2}|$)/s;
const nothing = /^(?:none|null|nothing|n\/a|无|\[\]|\{\}|-)?[.。]?$/i;

/** Reads the lines before the action, from a reply or from a thought that `writeRemarks` made. */
export function readRemarks(text: string): Remarks {
  const memory = plain(memoryLine.exec(text)?.[1] ?? "");
  return { memory: nothing.test(memory) ? "" : memory, reason: plain(text.replace(memoryLine, " ")) };
}

/** A step's thought. It keeps the labels where there is a memory, so that the history can show both lines again. */
export function writeRemarks({ memory, reason }: Remarks): string {
  return memory ? `Memory: ${memory}${reason && ` Reason: ${reason}`}` : reason;
}

function plain(text: string): string {
  return thoughtBefore(text, text.length);
}
