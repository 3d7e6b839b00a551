import * as v from "valibot";
import { checksum } from "../checksum.ts";
import { flag, id, named, text, time } from "./fields.ts";

/** With the opening of the app, a route fits into one sequence. */
export const maxRouteActions = 9;
export const maxRouteSwitches = 5;
export const maxRoutesPerApp = 20;
export const maxRoutes = 500;
export const maxAppNotesLength = 2000;
export const maxAppsWithNotes = 200;

/** A few words on one line. Numbers, addresses, amounts and quotation marks are never a part of one. */
export const routeLabelPattern = /^\p{L}[\p{L}\p{M} &/,'’‐‑、，-]{0,39}$/u;

const label = v.pipe(text, v.regex(routeLabelPattern));
const packageName = v.pipe(text, v.regex(/^[\w.]{1,255}$/));

const routeStepSchema = v.object({
  /** Null for a control whose words may be personal, such as a row of a list of chats. */
  label: v.nullable(label),
  /** Whether the page had to be scrolled to show it. */
  scrolls: flag,
});
export interface RouteStep extends v.InferOutput<typeof routeStepSchema> {}

// Unknown fields are dropped, so that a file cannot bring in text that the person is not shown.
export const routeSchema = v.object({
  id,
  package: packageName,
  steps: v.pipe(v.array(named<RouteStep>(routeStepSchema)), v.nonEmpty(), v.maxLength(maxRouteActions)),
  /** The switches that were turned on its last page. */
  switches: v.pipe(v.array(label), v.maxLength(maxRouteSwitches)),
  /** When a completed task last went this way. */
  usedAt: time,
});
/** The taps that led from page to page in one app. */
export interface Route extends v.InferOutput<typeof routeSchema> {}

export const appNotesSchema = v.object({
  package: packageName,
  text: v.pipe(text, v.nonEmpty(), v.maxLength(maxAppNotesLength)),
});
/** What the person tells models about an app. */
export interface AppNotes extends v.InferOutput<typeof appNotesSchema> {}

export interface AppMemory {
  /** The most recently used come first. */
  routes: Route[];
  notes: AppNotes[];
}

/** The same way has the same id in every browser, so a restore does not add it again. */
export function routeId({ package: app, steps }: Pick<Route, "package" | "steps">): string {
  return `route.${checksum(JSON.stringify([app, steps.map((step) => step.label)])).toString(36)}`;
}

export function newestFirst(routes: readonly Route[]): Route[] {
  return routes.toSorted((a, b) => b.usedAt - a.usedAt);
}

/** Those that the limits have room for, where an earlier one goes before a later one. */
export function withinLimits(routes: readonly Route[]): Route[] {
  const counts = new Map<string, number>();
  const fitsItsApp = ({ package: app }: Route): boolean => {
    const count = (counts.get(app) ?? 0) + 1;
    counts.set(app, count);
    return count <= maxRoutesPerApp;
  };
  return routes.filter(fitsItsApp).slice(0, maxRoutes);
}
