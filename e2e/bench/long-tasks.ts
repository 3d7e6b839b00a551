import type { Page } from "@playwright/test";

/** Starts to note the page's tasks of over 50 ms. The function that it gives reports them. */
export async function watchLongTasks(
  page: Page,
): Promise<() => Promise<{ longTasks: number; longestTaskMs: number }>> {
  const durations = await page.evaluateHandle(() => {
    const seen: number[] = [];
    new PerformanceObserver((list) =>
      seen.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({
      type: "longtask",
    });
    return seen;
  });
  return async () => {
    const seen = await durations.jsonValue();
    return { longTasks: seen.length, longestTaskMs: Math.max(0, ...seen) };
  };
}
