import { stages, type SessionRecord, type StepRecord } from "../../core/records/records.ts";

/** `actMs` stands for a step that was stored without its stages. */
const parts = ["decideMs", ...stages, "actMs", "betweenMs"] as const;

export interface TimeShare {
  part: (typeof parts)[number];
  ms: number;
}

type Timed = Pick<StepRecord, "timings">;

export function stepShares({ timings }: Timed): TimeShare[] {
  const hasStages = stages.some((stage) => timings[stage] !== undefined);
  return sharesOf({ ...timings, ...(hasStages && { actMs: 0 }) });
}

/** What no step accounts for, such as the start, a pause or a script's own time, lies between them. */
export function sessionShares(
  { startedAt, endedAt }: Pick<SessionRecord, "startedAt" | "endedAt">,
  steps: readonly Timed[],
): TimeShare[] {
  const shares = steps.flatMap(stepShares);
  const totals = { betweenMs: endedAt === null ? 0 : endedAt - startedAt - totalOf(shares) };
  return sharesOf({
    ...Object.fromEntries(parts.map((part) => [part, totalOf(shares.filter((each) => each.part === part))])),
    ...totals,
  });
}

export function totalOf(shares: readonly TimeShare[]): number {
  return shares.reduce((sum, { ms }) => sum + ms, 0);
}

function sharesOf(times: Partial<Record<TimeShare["part"], number>>): TimeShare[] {
  return parts.map((part) => ({ part, ms: times[part] ?? 0 })).filter(({ ms }) => ms >= 1);
}
