export const outcomes = ["completed", "blocked", "unknown", "failed", "cancelled"] as const;
export type Outcome = (typeof outcomes)[number];
