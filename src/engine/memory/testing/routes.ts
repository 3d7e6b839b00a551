import { routeId, type Route } from "../../../core/records/app-memory.ts";

export function route(app: string, labels: (string | null)[], more: Partial<Route> = {}): Route {
  const way = { package: app, steps: labels.map((label) => ({ label, scrolls: false })) };
  return { id: routeId(way), ...way, switches: [], usedAt: 1, ...more };
}

/** A label cannot hold digits, so this spells a number in letters. */
export const lettered = (number: number) => String(number).replace(/\d/g, (digit) => "abcdefghij"[+digit]!);

/** So many routes of one app. A later one was used later. */
export const manyRoutes = (app: string, length: number, firstUsedAt = 1) =>
  Array.from({ length }, (_, at) => route(app, [lettered(at)], { usedAt: firstUsedAt + at }));

export const labelsOf = ({ steps }: Route) => steps.map(({ label }) => label);
