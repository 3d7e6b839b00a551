/** Well above the longest text that an action may type, which may itself be repetitive. */
const loopLength = 16_000;

/** Whether the last `length` characters are mostly one passage, four times or more in a row. */
export function endsInLoop(text: string, length = loopLength): boolean {
  if (text.length < length) return false;
  const tail = text.slice(-length);
  return tail.includes(tail.slice(0, length * 0.75), 1);
}
