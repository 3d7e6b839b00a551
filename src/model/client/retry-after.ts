const unitMs: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };

/** The wait that a server asks for. A browser hides Retry-After unless it is exposed, so the body counts too. */
export function askedDelayMs(headers: Headers | undefined, report: string): number | undefined {
  return inHeader(headers?.get("retry-after") ?? "") ?? inReport(report);
}

function inHeader(value: string): number | undefined {
  if (/^\d+(\.\d+)?$/.test(value)) return Number(value) * 1000;
  const date = value.endsWith("GMT") ? Date.parse(value) : NaN;
  return Number.isNaN(date) ? undefined : Math.max(0, date - Date.now());
}

/** Gemini's `"retryDelay":"12.5s"`, OpenAI's "try again in 1m20s" and Azure's "retry after 20 seconds". */
function inReport(report: string): number | undefined {
  const time = /(?:"retryDelay":"|(?:try again|retry) (?:in|after) )((?:\d+(?:\.\d+)? ?(?:ms|[smh]))+)/i;
  const found = time.exec(report)?.[1]?.toLowerCase();
  if (!found) return undefined;
  return [...found.matchAll(/([\d.]+) ?(ms|[smh])/g)].reduce(
    (total, [, amount, unit = ""]) => total + Number(amount) * (unitMs[unit] ?? 0),
    0,
  );
}
