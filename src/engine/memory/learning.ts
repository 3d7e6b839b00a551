import { foldText, holdsWords } from "../../android/tree/text-match.ts";
import { quote, type Message } from "../../core/messages/template.ts";
import {
  maxRouteActions,
  maxRouteSwitches,
  routeId,
  type Route,
  type RouteStep,
} from "../../core/records/app-memory.ts";
import type { StepRecord } from "../../core/records/records.ts";
import { typedIn } from "../../flows/record/session-recorder.ts";
import type { Way } from "./trail.ts";

const missingKeys = ["label.missing", "label.missingBut", "verdict.notInList"];
const quoted = /["“「『‘]([^"“”「」『』‘’]+)["”」』’]|(?<!\p{L})'([^']+)'(?!\p{L})/gu;

/** What the task itself shows to be content: what it quotes, and what was typed or put into a link. */
export function contentOf(task: string, steps: readonly StepRecord[]): string[] {
  const params = steps
    .flatMap(({ action }) => (action.action === "sequence" ? action.actions : [action]))
    .flatMap((action) => (action.action === "open_link" ? Object.values(action.params ?? {}) : []));
  const quotations = Array.from(task.matchAll(quoted), ([, double, single]) => double ?? single ?? "");
  return [...quotations, ...steps.flatMap(typedIn), ...params].map(foldText);
}

export function holdsContent(label: string, content: readonly string[]): boolean {
  return content.some((text) => holdsWords(foldText(label), text));
}

/** The part of a way that may be kept, or undefined if that has no label. */
export function routeOf(
  way: Way & { package: string },
  isPersonal: (label: string) => boolean,
  usedAt: number,
): Route | undefined {
  const all = way.steps.map((step): RouteStep =>
    step.label !== null && isPersonal(step.label) ? { label: null, scrolls: false } : step,
  );
  let actions = 0;
  const fitting = all.filter(({ scrolls }) => (actions += scrolls ? 2 : 1) <= maxRouteActions);
  const steps = fitting.slice(0, fitting.findLastIndex(({ label }) => label !== null) + 1);
  if (steps.length === 0) return undefined;
  const switches = steps.length === all.length ? way.switches.filter((label) => !isPersonal(label)) : [];
  const route = { package: way.package, steps, switches, usedAt };
  return { id: routeId(route), ...route };
}

/**
 * A route takes the place of an earlier way to the same switch. One that is only the start of another, and leads to no
 * switch, says nothing new and is left out.
 */
export function withRoute(routes: readonly Route[], route: Route): Route[] {
  const known = routes.find(({ id }) => id === route.id);
  const switches = [...new Set([...route.switches, ...(known?.switches ?? [])])].slice(0, maxRouteSwitches);
  const isReplaced = (other: Route): boolean =>
    other === known ||
    (other.package === route.package &&
      other.switches.length > 0 &&
      other.switches.every((label) => route.switches.includes(label)));
  const all = [{ ...route, switches }, ...routes.filter((other) => !isReplaced(other))];
  return all.filter((each) => each.switches.length > 0 || !all.some((other) => isStartOf(each, other)));
}

/** Whether a step was refused in the route's app because one of the route's labels was not on the screen. */
export function hasFailed(route: Route, steps: readonly StepRecord[], pressed: ReadonlySet<string>): boolean {
  const missing = steps
    .filter(({ before, after }) => (after ?? before).package === route.package)
    .flatMap(({ verdict, error }) => [verdict, error].flatMap((said) => (said ? missingLabelsIn(said) : [])));
  // A label that was pressed after all had only been looked for on the wrong page.
  return route.steps.some(
    ({ label }) => label !== null && !pressed.has(label) && missing.includes(foldText(quote(label, 80))),
  );
}

/** A sequence's verdict quotes the reason why it stopped. */
function missingLabelsIn({ messageKey, params, quotes = {} }: Message): string[] {
  const own = missingKeys.includes(messageKey) ? [foldText(String(params.label ?? params.text))] : [];
  return [...own, ...Object.values(quotes).flatMap(missingLabelsIn)];
}

function isStartOf(start: Route, route: Route): boolean {
  return (
    start.package === route.package &&
    start.steps.length < route.steps.length &&
    start.steps.every(({ label }, at) => label === route.steps[at]?.label)
  );
}
