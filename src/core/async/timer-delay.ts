const longestDelayMs = 2 ** 31 - 1;

/** For any computed delay. A browser keeps only 32 bits of it, so a time long past can come days late, and a far one at once. */
export function timerDelay(ms: number): number {
  // A timer also drops the fraction, and would wake just before the time that is waited for.
  return Math.min(Math.max(0, Math.ceil(ms)), longestDelayMs);
}
